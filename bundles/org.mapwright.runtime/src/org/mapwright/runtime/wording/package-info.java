/** How counts and tables are put for people, the same in every front end. */
package org.mapwright.runtime.wording;
