/** The builtins action set. */
@ActionSet(name = "builtins", label = "The server, and what it can do")
@NullMarked
package dev.caspian.action.builtins;

import dev.caspian.action.registry.ActionSet;
import org.jspecify.annotations.NullMarked;
