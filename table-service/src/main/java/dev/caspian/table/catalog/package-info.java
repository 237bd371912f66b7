/** Which version each table name stands for. */
@NullMarked
package dev.caspian.table.catalog;

import org.jspecify.annotations.NullMarked;
