/** Requests and replies on Jetty: routes, the gate before them, and pages from templates. */
package org.mapwright.portal.web;
