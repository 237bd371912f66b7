/** The table action set. */
@ActionSet(name = "table", label = "Caslibs, files and tables")
@NullMarked
package dev.caspian.action.table;

import dev.caspian.action.registry.ActionSet;
import org.jspecify.annotations.NullMarked;
