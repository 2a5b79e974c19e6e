/** What a run keeps for the next run of its job, which only ever saves that one time. */
package org.mapwright.runtime.memory;
