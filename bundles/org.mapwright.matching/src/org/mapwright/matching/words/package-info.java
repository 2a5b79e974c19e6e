/** The words in names, and how alike they are. */
package org.mapwright.matching.words;
