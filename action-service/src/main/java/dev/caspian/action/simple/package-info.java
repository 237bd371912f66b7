/** The simple action set. */
@ActionSet(name = "simple", label = "Descriptive statistics")
@NullMarked
package dev.caspian.action.simple;

import dev.caspian.action.registry.ActionSet;
import org.jspecify.annotations.NullMarked;
