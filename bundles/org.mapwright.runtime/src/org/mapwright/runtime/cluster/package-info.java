/** The Director's steps cut into tasks over shards, for a cluster such as Spark to carry out. */
package org.mapwright.runtime.cluster;
