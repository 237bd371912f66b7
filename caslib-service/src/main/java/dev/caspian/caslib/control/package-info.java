/** Access controls: where they are kept, and who may set and read them. */
@NullMarked
package dev.caspian.caslib.control;

import org.jspecify.annotations.NullMarked;
