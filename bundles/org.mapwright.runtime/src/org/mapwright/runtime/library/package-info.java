/** The functions that {@code functions.mw} declares, and the operators and aggregates of rules. */
package org.mapwright.runtime.library;
