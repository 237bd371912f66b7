/** The caspian command: it starts the database, the grid and the services. */
@NullMarked
package dev.caspian.server;

import org.jspecify.annotations.NullMarked;
