/** Delimited text, parsed in parallel with types that hold for the whole file. */
@NullMarked
package dev.caspian.sources.csv;

import org.jspecify.annotations.NullMarked;
