/** Proof that nothing was lost: the fate of every row and amount, control totals, explanations. */
package org.mapwright.runtime.proof;
