/** The SAS functions. Each is one static method. */
@NullMarked
package dev.caspian.language.function;

import org.jspecify.annotations.NullMarked;
