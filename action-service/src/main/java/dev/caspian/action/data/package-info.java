/** The tables that actions read and write, and the parameters that name them. */
@NullMarked
package dev.caspian.action.data;

import org.jspecify.annotations.NullMarked;
