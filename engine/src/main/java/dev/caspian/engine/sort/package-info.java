/** Ordering rows as SAS does, and finding the first ones without sorting all. */
@NullMarked
package dev.caspian.engine.sort;

import org.jspecify.annotations.NullMarked;
