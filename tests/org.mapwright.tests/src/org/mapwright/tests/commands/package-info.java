/** The commands as users call them, mostly on the project that {@code init} writes. */
package org.mapwright.tests.commands;
