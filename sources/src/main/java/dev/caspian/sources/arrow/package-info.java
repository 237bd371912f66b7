/** Arrow: saved tables, and streams for clients. */
@NullMarked
package dev.caspian.sources.arrow;

import org.jspecify.annotations.NullMarked;
