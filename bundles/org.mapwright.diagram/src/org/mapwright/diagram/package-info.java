/** What a diagram shows, for every front end that draws one. */
package org.mapwright.diagram;
