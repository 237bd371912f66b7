package dev.caspian.grid;

import dev.caspian.engine.table.Manifest;

/** Keeps the segments that one action reads or writes from being freed. */
public final class Lease implements AutoCloseable {
    private final Segments segments;
    private final String id;

    Lease(Segments segments, String id) {
        this.segments = segments;
        this.id = id;
    }

    public String id() {
        return id;
    }

    /** Returns false if the version has been freed already. */
    public boolean hold(Manifest manifest) {
        return segments.hold(id, manifest.segments());
    }

    String createSegment(int backups) {
        return segments.create(backups, id);
    }

    /** Frees at once what was written under this lease and will not be published. */
    public void discard(Manifest manifest) {
        manifest.segments().forEach(this::discard);
    }

    void discard(String segment) {
        segments.destroy(segment);
    }

    @Override
    public void close() {
        segments.release(id);
    }
}
