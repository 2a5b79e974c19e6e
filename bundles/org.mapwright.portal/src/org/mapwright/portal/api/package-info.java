/** The JSON API, for schedulers. */
package org.mapwright.portal.api;
