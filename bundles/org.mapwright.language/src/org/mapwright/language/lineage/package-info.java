/** Where each value comes from and goes to, and how much of a migration is mapped. */
package org.mapwright.language.lineage;
