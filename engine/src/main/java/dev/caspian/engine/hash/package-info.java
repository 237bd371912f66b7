/** Hash tables that number distinct values densely, with no object for each value. */
@NullMarked
package dev.caspian.engine.hash;

import org.jspecify.annotations.NullMarked;
