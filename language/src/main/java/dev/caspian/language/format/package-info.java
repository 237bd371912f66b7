/** SAS formats: how a value is written as text. */
@NullMarked
package dev.caspian.language.format;

import org.jspecify.annotations.NullMarked;
