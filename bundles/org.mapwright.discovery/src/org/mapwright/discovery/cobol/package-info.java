/** Derives fixed-width tables from COBOL copybooks. */
package org.mapwright.discovery.cobol;
