/** What follows from a project's model: its whole maps, the columns of views, dependencies. */
package org.mapwright.language.analysis;
