/** Turns values into encoded blocks, losslessly. */
@NullMarked
package dev.caspian.engine.encode;

import org.jspecify.annotations.NullMarked;
