/** The mapping specification that a business owner signs, and what changed since another. */
package org.mapwright.diagram.spec;
