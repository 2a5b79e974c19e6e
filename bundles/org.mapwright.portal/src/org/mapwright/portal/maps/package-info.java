/** What the Portal knows of a project's maps, and which of its folders it may touch. */
package org.mapwright.portal.maps;
