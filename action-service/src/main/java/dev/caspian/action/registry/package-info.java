/** Which actions there are, and what each is given when it runs. */
@NullMarked
package dev.caspian.action.registry;

import org.jspecify.annotations.NullMarked;
