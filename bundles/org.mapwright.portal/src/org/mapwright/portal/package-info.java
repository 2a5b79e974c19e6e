/** The Portal: a migration run, watched and mended from a browser. */
package org.mapwright.portal;
