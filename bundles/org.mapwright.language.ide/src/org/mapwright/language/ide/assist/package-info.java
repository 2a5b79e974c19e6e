/** Help while typing: proposals, templates, hovers and parameter hints. */
package org.mapwright.language.ide.assist;
