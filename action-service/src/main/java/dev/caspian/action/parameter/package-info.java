/** Parameter records: how they are described, and how a request is bound to one. */
@NullMarked
package dev.caspian.action.parameter;

import org.jspecify.annotations.NullMarked;
