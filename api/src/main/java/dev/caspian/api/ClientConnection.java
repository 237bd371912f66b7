package dev.caspian.api;

/** The connection that a request came on. The gateway leaves it in an attribute of the request. */
public interface ClientConnection {
    String ATTRIBUTE = "caspian.connection";

    /** Whether the client has hung up. It can be asked once the request's body has been read. */
    boolean isClosed();
}
