/** Changes to the values of some rows. */
@NullMarked
package dev.caspian.language.update;

import org.jspecify.annotations.NullMarked;
