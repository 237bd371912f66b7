/** Manifests: what a version of a table consists of. */
@NullMarked
package dev.caspian.engine.table;

import org.jspecify.annotations.NullMarked;
