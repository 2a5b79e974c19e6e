/** What a map says about pairing columns, and what a run notes when a structure has changed. */
package org.mapwright.runtime.drift;
