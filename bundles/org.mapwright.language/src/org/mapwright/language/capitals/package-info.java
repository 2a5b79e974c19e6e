/** Lets views and table mappings have SQL's keywords in capitals, which are also valid names. */
package org.mapwright.language.capitals;
