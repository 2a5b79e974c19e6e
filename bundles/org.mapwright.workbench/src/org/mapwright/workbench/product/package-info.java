/** What makes the bundle a product: the application, its window, its menus and its perspective. */
package org.mapwright.workbench.product;
