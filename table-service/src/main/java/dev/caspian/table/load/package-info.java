/** Reading files into the grid. */
@NullMarked
package dev.caspian.table.load;

import org.jspecify.annotations.NullMarked;
