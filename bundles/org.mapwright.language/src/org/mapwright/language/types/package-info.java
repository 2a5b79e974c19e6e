/** The type of each expression, and what is wrong with those that have none. */
package org.mapwright.language.types;
