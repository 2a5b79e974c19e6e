/** XML descriptors, each of which brings one source's files into a unified table. */
package org.mapwright.runtime.descriptor;
