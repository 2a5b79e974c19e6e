/** Data stores: their tables, and how far they have drifted from the maps. */
package org.mapwright.portal.stores;
