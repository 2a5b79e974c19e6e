/** Files with several types of record, and the counts and sums that control records state. */
package org.mapwright.connectors.control;
