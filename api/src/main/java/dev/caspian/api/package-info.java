/** The places on disk that all services share. */
@NullMarked
package dev.caspian.api;

import org.jspecify.annotations.NullMarked;
