/** Checks the types in an expression, and evaluates it a batch at a time. */
@NullMarked
package dev.caspian.language.evaluate;

import org.jspecify.annotations.NullMarked;
