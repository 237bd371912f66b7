/** What the table service offers. */
@NullMarked
package dev.caspian.api.table;

import org.jspecify.annotations.NullMarked;
