/** Reading and loading databases, and the servers that these tests need. */
package org.mapwright.tests.databases;
