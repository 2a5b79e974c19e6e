/** The goals that run Mapwright's commands in a user's Maven build. */
package org.mapwright.maven;
