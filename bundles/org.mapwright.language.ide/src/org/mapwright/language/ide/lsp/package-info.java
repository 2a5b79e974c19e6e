/** The language server: translates between LSP and the editor services, and has no other logic. */
package org.mapwright.language.ide.lsp;
