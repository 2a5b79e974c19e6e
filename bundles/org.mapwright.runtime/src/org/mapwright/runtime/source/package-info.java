/** From source files to exported objects: staging, views, and gathering each root's rows. */
package org.mapwright.runtime.source;
