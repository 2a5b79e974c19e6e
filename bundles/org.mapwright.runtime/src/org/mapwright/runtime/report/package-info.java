/** What a run says of itself: its counts, events, summary and logs, and their files. */
package org.mapwright.runtime.report;
