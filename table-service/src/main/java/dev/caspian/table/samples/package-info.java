/** The made-up tables of the Samples caslib. */
@NullMarked
package dev.caspian.table.samples;

import org.jspecify.annotations.NullMarked;
