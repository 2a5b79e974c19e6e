/** Drives the product through its widgets and commands, as a user does. */
package org.mapwright.workbench.tests;
