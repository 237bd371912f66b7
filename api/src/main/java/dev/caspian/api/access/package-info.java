/** Who may do what: permissions, controls, and the audit log. */
@NullMarked
package dev.caspian.api.access;

import org.jspecify.annotations.NullMarked;
