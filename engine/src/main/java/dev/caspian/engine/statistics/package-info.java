/** Statistics that can be computed in pieces and merged. */
@NullMarked
package dev.caspian.engine.statistics;

import org.jspecify.annotations.NullMarked;
