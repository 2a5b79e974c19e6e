/** Loads a file of the target system's rejections. */
package org.mapwright.portal.feedback;
