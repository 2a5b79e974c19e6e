/** What an XML schema says of its elements: to import it, and to write documents in its order. */
package org.mapwright.connectors.xsd;
