package dev.caspian.grid;

import java.time.Duration;
import dev.caspian.engine.error.ErrorCode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import com.hazelcast.core.HazelcastInstance;
import java.util.concurrent.locks.LockSupport;

/** Decides, each time that blocks were not where they should be, between trying again and calling them lost. */
final class Patience {
    private static final Duration PAUSE = Duration.ofMillis(20);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);
    private static final int TRIES_IN_A_SETTLED_GRID = 3;

    private final HazelcastInstance hazelcast;
    private @Nullable Instant deadline;
    private int settledTries;

    Patience(HazelcastInstance hazelcast) {
        this.hazelcast = hazelcast;
    }

    void awaitAnotherTry() {
        deadline = deadline == null ? Instant.now().plus(LONGEST_WAIT) : deadline;
        settledTries = hazelcast.getPartitionService().isClusterSafe() ? settledTries + 1 : 0;
        if (settledTries > TRIES_IN_A_SETTLED_GRID || Instant.now().isAfter(deadline)) {
            throw ErrorCode.TABLE_LOST.error(
                    "Some rows of the table were lost with a node. Load the table again; casOut.replication=1 keeps a second copy.");
        }
        LockSupport.parkNanos(PAUSE.toNanos());
    }
}
