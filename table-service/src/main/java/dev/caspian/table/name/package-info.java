/** What a table's name means to a caller. */
@NullMarked
package dev.caspian.table.name;

import org.jspecify.annotations.NullMarked;
