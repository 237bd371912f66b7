/** How services reach each other when they are separate processes. */
@NullMarked
package dev.caspian.gateway.link;

import org.jspecify.annotations.NullMarked;
