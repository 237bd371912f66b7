/** The table service's answers to the other services. */
@NullMarked
package dev.caspian.table;

import org.jspecify.annotations.NullMarked;
