package dev.caspian.grid;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The segments that the actions of this member are using. Taking a lease costs no message, so a read pays nothing. */
final class Leases {
    /** Far longer than any reader takes from looking a version up to holding it. */
    private static final Duration REMEMBER_CLOSED = Duration.ofMinutes(10);

    private final Map<String, Set<String>> byLease = new HashMap<>();
    private final Cache<String, Boolean> closed =
            Caffeine.newBuilder().expireAfterWrite(REMEMBER_CLOSED).build();

    /** Returns false, and holds nothing, if one of the segments is being freed. */
    synchronized boolean hold(String lease, Set<String> segments) {
        if (segments.stream().anyMatch(closed.asMap()::containsKey)) {
            return false;
        }
        byLease.computeIfAbsent(lease, _ -> new HashSet<>()).addAll(segments);
        return true;
    }

    synchronized void release(String lease) {
        byLease.remove(lease);
    }

    /** Lets no one else hold these segments, and returns all that are held. */
    synchronized Set<String> close(Set<String> segments) {
        segments.forEach(segment -> closed.put(segment, true));
        return byLease.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
    }
}
