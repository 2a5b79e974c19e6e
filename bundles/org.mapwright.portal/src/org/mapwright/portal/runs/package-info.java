/** The archive as pages show it, and starting and watching runs. */
package org.mapwright.portal.runs;
