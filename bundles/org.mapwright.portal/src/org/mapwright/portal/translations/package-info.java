/** Translation value sets as grids that several people edit at once. */
package org.mapwright.portal.translations;
