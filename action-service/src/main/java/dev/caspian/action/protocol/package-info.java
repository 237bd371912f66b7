/** Actions over HTTP. */
@NullMarked
package dev.caspian.action.protocol;

import org.jspecify.annotations.NullMarked;
