/** Events in groups, what people make of them, and the objects behind them. */
package org.mapwright.portal.tracking;
