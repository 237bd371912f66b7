/** The audit log. */
@NullMarked
package dev.caspian.caslib.audit;

import org.jspecify.annotations.NullMarked;
