/**
 * Rewrites the table mappings of a job as an ordinary Target Map and Source Map, so that the same
 * checks and the same engines serve both.
 */
package org.mapwright.language.lowering;
