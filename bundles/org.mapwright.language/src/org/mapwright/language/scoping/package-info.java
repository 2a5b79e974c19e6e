/** Which names can be used where. */
package org.mapwright.language.scoping;
