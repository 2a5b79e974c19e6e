/** Database servers for tests. */
package org.mapwright.tests.databases;
