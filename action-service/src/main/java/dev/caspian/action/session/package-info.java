/** The session action set. */
@ActionSet(name = "session", label = "Sessions")
@NullMarked
package dev.caspian.action.session;

import dev.caspian.action.registry.ActionSet;
import org.jspecify.annotations.NullMarked;
