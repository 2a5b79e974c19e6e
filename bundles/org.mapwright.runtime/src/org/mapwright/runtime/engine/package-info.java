/** What generated engines link against: the description of a map, and its objects as they run. */
package org.mapwright.runtime.engine;
