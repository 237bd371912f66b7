/** Table data outside the heap, as Apache Arrow. */
@NullMarked
package dev.caspian.engine.arrow;

import org.jspecify.annotations.NullMarked;
