/** Starting, watching, comparing and signing off runs. */
package org.mapwright.portal.operations;
