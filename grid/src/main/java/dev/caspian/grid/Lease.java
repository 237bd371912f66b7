package dev.caspian.grid;

import dev.caspian.engine.table.Manifest;
import java.util.HashSet;
import java.util.Set;

/** Keeps the segments that one action reads or writes from being freed. Used by one thread. */
public final class Lease implements AutoCloseable {
    private final Segments segments;
    private final String id;
    private final Set<String> held = new HashSet<>();

    Lease(Segments segments, String id) {
        this.segments = segments;
        this.id = id;
    }

    public String id() {
        return id;
    }

    /** Returns false if the version has been freed already. */
    public boolean hold(Manifest manifest) {
        for (String segment : manifest.segments()) {
            if (!segments.change(segment, id, true)) {
                return false;
            }
            held.add(segment);
        }
        return true;
    }

    String createSegment(int backups) {
        String segment = segments.create(backups, id);
        held.add(segment);
        return segment;
    }

    /** Frees at once what was written under this lease and will not be published. */
    public void discard(Manifest manifest) {
        manifest.segments().forEach(this::discard);
    }

    void discard(String segment) {
        held.remove(segment);
        segments.discard(segment);
    }

    @Override
    public void close() {
        held.forEach(segment -> segments.change(segment, id, false));
        held.clear();
    }
}
