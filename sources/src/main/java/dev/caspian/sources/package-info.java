/** The file formats that the server reads. */
@NullMarked
package dev.caspian.sources;

import org.jspecify.annotations.NullMarked;
