/** What the session service offers: identities and sessions. */
@NullMarked
package dev.caspian.api.session;

import org.jspecify.annotations.NullMarked;
