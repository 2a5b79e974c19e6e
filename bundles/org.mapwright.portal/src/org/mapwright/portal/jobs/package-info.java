/** The pages of jobs, and the form that edits their text. */
package org.mapwright.portal.jobs;
