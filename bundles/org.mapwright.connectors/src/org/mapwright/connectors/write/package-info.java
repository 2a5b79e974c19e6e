/** Writes target tables in the format that a job asks for, and reads such files again. */
package org.mapwright.connectors.write;
