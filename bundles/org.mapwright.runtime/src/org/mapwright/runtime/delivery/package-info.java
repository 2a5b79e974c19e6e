/** What happens to the delivered rows after mapping: destinations take them, or refuse some. */
package org.mapwright.runtime.delivery;
