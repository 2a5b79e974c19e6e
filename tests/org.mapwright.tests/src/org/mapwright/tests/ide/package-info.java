/** Tests of the editor services, the models of the views, and the language server. */
package org.mapwright.tests.ide;
