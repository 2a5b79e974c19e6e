/** Runs jobs and chains of them, and keeps each run in the project's archive. */
package org.mapwright.project.runs;
