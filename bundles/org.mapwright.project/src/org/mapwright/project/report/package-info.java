/** Findings and test results as text, and in the formats that CI servers read. */
package org.mapwright.project.report;
