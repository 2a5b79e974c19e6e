/** The formatter: one layout for every map, in which a small edit is a small diff. */
package org.mapwright.language.format;
