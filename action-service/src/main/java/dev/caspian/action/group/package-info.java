/** BY groups: from raw groups to sorted, formatted ones, and on to results. */
@NullMarked
package dev.caspian.action.group;

import org.jspecify.annotations.NullMarked;
