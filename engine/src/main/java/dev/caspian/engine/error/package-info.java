/** Failures that users see: a stable code, and a message that gives cause and cure. */
@NullMarked
package dev.caspian.engine.error;

import org.jspecify.annotations.NullMarked;
