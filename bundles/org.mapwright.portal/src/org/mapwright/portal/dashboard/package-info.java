/** Where a job stands, and which way it is going. */
package org.mapwright.portal.dashboard;
