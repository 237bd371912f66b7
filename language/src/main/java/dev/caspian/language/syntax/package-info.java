/** SAS text to expression trees. */
@NullMarked
package dev.caspian.language.syntax;

import org.jspecify.annotations.NullMarked;
