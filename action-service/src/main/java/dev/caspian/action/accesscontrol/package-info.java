/** The accessControl action set. */
@ActionSet(name = "accessControl", label = "Who may do what")
@NullMarked
package dev.caspian.action.accesscontrol;

import dev.caspian.action.registry.ActionSet;
import org.jspecify.annotations.NullMarked;
