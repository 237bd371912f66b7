/** The one public port: who may pass, how failures look, and the API browser. */
@NullMarked
package dev.caspian.gateway;

import org.jspecify.annotations.NullMarked;
