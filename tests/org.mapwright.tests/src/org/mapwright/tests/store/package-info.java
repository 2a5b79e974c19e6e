/** Tests of working storage and of the threads that work through it. */
package org.mapwright.tests.store;
