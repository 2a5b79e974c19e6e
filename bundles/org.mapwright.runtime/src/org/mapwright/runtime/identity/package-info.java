/** The target elements that several objects find and update, kept until a run's end. */
package org.mapwright.runtime.identity;
