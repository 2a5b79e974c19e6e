/** The mapping language: its Xtext set-up, and how a project's files are loaded and checked. */
package org.mapwright.language;
