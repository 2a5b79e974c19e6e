/** Values and their types: what fits a field, how text is read as a value, and why that fails. */
package org.mapwright.runtime.value;
