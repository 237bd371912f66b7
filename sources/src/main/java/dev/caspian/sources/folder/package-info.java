/** A folder as the source of a caslib. */
@NullMarked
package dev.caspian.sources.folder;

import org.jspecify.annotations.NullMarked;
