/** Reads jobs as forms, and turns what is typed into a form into edits of a job's text. */
package org.mapwright.language.ide.jobs;
