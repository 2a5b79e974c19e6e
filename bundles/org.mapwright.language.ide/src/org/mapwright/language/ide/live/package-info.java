/**
 * The model of a project that is being typed: each declaration is parsed and checked by itself, so
 * that a keystroke costs little and a mistake spoils nothing else.
 */
package org.mapwright.language.ide.live;
