/** What every file format implements, and the options that users give it. */
@NullMarked
package dev.caspian.sources.format;

import org.jspecify.annotations.NullMarked;
