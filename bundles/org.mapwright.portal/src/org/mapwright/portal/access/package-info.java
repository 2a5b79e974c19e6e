/** People, their roles, and how they prove who they are. */
package org.mapwright.portal.access;
