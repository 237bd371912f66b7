package dev.caspian.grid;

import com.hazelcast.cluster.Member;
import dev.caspian.engine.error.ErrorCode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Decides, each time that blocks were not where they should be, between trying again and calling them lost. They are
 * lost when their owners answer without them and no slot has moved for a while. Hazelcast's own "is the cluster safe"
 * is no use here: just after a member dies, asking it can take minutes.
 */
final class Patience {
    private static final Duration PAUSE = Duration.ofMillis(20);
    private static final Duration SETTLED = Duration.ofMillis(1500);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);

    private final Members members;
    private List<Member> owners = List.of();
    private Instant lastChange = Instant.MIN;
    private @Nullable Instant deadline;

    Patience(Members members) {
        this.members = members;
    }

    void awaitAnotherTry(boolean everyoneAnswered) {
        Instant now = Instant.now();
        deadline = deadline == null ? now.plus(LONGEST_WAIT) : deadline;
        List<Member> current = members.owners();
        if (!everyoneAnswered || !current.equals(owners)) {
            owners = current;
            lastChange = now;
        }
        if (now.isAfter(lastChange.plus(SETTLED)) || now.isAfter(deadline)) {
            throw ErrorCode.TABLE_LOST.error(
                    "Some rows of the table were lost with a node. Load the table again; casOut.replication=1 keeps a second copy.");
        }
        LockSupport.parkNanos(PAUSE.toNanos());
    }
}
