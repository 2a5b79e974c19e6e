/** Data stores: matching their tables, rescanning them, and copying from one to another. */
package org.mapwright.project.stores;
