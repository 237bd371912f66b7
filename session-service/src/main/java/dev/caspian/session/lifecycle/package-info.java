/** Sessions, from their creation to their end or timeout. */
@NullMarked
package dev.caspian.session.lifecycle;

import org.jspecify.annotations.NullMarked;
