/** Numbering the groups of rows densely, so that a statistic's state is arrays indexed by group. */
@NullMarked
package dev.caspian.engine.group;

import org.jspecify.annotations.NullMarked;
