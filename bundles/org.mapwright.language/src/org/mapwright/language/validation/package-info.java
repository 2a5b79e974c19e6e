/** The validator that Xtext looks for by name. It gathers the classes in {@code checks}. */
package org.mapwright.language.validation;
