/** Runs and parsers under failing disks, damaged files and random input. */
package org.mapwright.tests.faults;
