/** The pages for signing in, for one's own account, and for admins. */
package org.mapwright.portal.people;
