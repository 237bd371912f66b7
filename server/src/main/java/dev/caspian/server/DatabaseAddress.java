package dev.caspian.server;

/** How to reach PostgreSQL. */
record DatabaseAddress(String url, String user, String password) {
    @Override
    public String toString() {
        return url;
    }
}
