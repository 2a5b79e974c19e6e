/** Views and joins as one SQL tree, which leaves a database nothing to decide or to fail on. */
package org.mapwright.generator.sql;
