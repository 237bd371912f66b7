/** What an action gives back: result tables, scalars and a log. */
@NullMarked
package dev.caspian.action.result;

import org.jspecify.annotations.NullMarked;
