/** The grid: blocks in Hazelcast maps, and tasks that run where the blocks are. */
@NullMarked
package dev.caspian.grid;

import org.jspecify.annotations.NullMarked;
