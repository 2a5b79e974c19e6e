/** The model checks, one class for each concept. docs/checks.md explains each code. */
package org.mapwright.language.checks;
