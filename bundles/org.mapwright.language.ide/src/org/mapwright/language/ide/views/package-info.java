/** What the workbench's tables and trees show, and the text edits that editing them makes. */
package org.mapwright.language.ide.views;
