/** Puts maps, diagrams and tools into the terms of Sirius, without being compiled against it. */
package org.mapwright.sirius;
