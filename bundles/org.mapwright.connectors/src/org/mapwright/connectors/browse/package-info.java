/** Opens files without a map: which tables they hold, and their rows as text. */
package org.mapwright.connectors.browse;
