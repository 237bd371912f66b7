package dev.caspian.action.registry;

import dev.caspian.action.result.Reply;
import dev.caspian.api.session.Session;
import dev.caspian.grid.Lease;
import java.io.InputStream;

/**
 * One run of an action.
 *
 * @param lease keeps what the action reads and writes until it has finished
 * @param address the URL that the client used
 * @param file the request's body, for an action that takes a file
 */
public record Call(Session session, Reply reply, Lease lease, String address, InputStream file) {
    /** For looking up what a global view shows, which no session's own table may stand in for. */
    public Call inGlobalScope() {
        return new Call(session.globalScope(), reply, lease, address, file);
    }
}
