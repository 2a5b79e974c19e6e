/**
 * Runs the runtime's cluster steps on Apache Spark; compiled on first use, against the Spark that
 * was fetched.
 */
package org.mapwright.spark;
