/** Caslibs: their names, scopes and folders. */
@NullMarked
package dev.caspian.caslib.definition;

import org.jspecify.annotations.NullMarked;
