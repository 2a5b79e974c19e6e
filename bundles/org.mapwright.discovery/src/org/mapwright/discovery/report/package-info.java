/** Shows a profile as text, JSON or a page, and rows as JSON. */
package org.mapwright.discovery.report;
