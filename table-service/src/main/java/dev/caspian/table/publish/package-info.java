/** Creating, promoting, changing and dropping tables, for those who may. */
@NullMarked
package dev.caspian.table.publish;

import org.jspecify.annotations.NullMarked;
