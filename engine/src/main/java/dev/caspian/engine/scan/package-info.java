/** Reading blocks a batch at a time, on all cores, into results that can be merged. */
@NullMarked
package dev.caspian.engine.scan;

import org.jspecify.annotations.NullMarked;
