/** One signed file that shows how a run was made, and the check of such a file. */
package org.mapwright.project.evidence;
