/** What a run leaves behind, and how it appears all at once. */
package org.mapwright.runtime.output;
