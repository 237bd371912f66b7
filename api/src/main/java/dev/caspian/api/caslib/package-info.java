/** What the caslib service offers. */
@NullMarked
package dev.caspian.api.caslib;

import org.jspecify.annotations.NullMarked;
