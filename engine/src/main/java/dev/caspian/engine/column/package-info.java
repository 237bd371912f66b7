/** Columns, and the immutable encoded chunks that hold their values. */
@NullMarked
package dev.caspian.engine.column;

import org.jspecify.annotations.NullMarked;
