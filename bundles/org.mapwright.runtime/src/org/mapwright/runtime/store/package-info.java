/** Working data that may outgrow memory, and the threads that work through it. */
package org.mapwright.runtime.store;
