/** WHERE clauses as filters of a scan. */
@NullMarked
package dev.caspian.language.where;

import org.jspecify.annotations.NullMarked;
