/** Users, their passwords and their tokens. */
@NullMarked
package dev.caspian.session.user;

import org.jspecify.annotations.NullMarked;
