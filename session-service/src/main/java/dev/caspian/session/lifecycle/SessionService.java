package dev.caspian.session.lifecycle;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.api.Memo;
import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Session;
import dev.caspian.api.session.Sessions;
import dev.caspian.engine.error.ErrorCode;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Gatherers;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Keeps sessions in the database. Their use is noted in memory and written each second, so no action waits for it. */
@Service
class SessionService implements Sessions {
    private static final int MOST_SESSIONS_PER_USER = 10_000;
    private static final Duration REMEMBER_EXPIRED = Duration.ofDays(7);

    private record Use(int running, Instant latest) {
        Use plus(Use other) {
            return new Use(Math.max(0, running + other.running), other.latest);
        }
    }

    /** @param idleFor zero while an action runs */
    record Status(Session session, boolean idle, Duration idleFor) {}

    private final SessionRows rows;
    private final Map<UUID, Use> uses = new ConcurrentHashMap<>();

    private final Memo<Claim, Optional<SessionRow>> owned = new Memo<>();
    private final TransactionTemplate transactions;

    SessionService(SessionRows rows, TransactionTemplate transactions) {
        this.transactions = transactions;
        this.rows = rows;
    }

    @Override
    public UUID create(Caller caller) {
        if (rows.countLive(caller.name()) >= MOST_SESSIONS_PER_USER) {
            throw ErrorCode.LIMIT_EXCEEDED.error(
                    "You have %,d sessions, which is the limit. End some with session.endSession.",
                    MOST_SESSIONS_PER_USER);
        }
        return rows.save(new SessionRow(caller)).id();
    }

    Status status(Claim claim) {
        SessionRow row = owned.get(
                        claim, _ -> rows.owned(claim.id(), claim.caller().name()))
                .orElseThrow(Claim::unknown);
        Status status = status(row, claim.caller());
        int timeout = row.options().timeoutSeconds();
        if (row.isExpired() || status.idleFor.compareTo(Duration.ofSeconds(timeout)) > 0) {
            throw ErrorCode.SESSION_EXPIRED.error(
                    "The session was idle for more than its timeout of %d seconds. Create a new one; session.timeout sets a longer one.",
                    timeout);
        }
        return status;
    }

    private Status status(SessionRow row, Caller owner) {
        Use use = uses.getOrDefault(row.id(), new Use(0, row.lastUsed()));
        Duration idleFor = use.running > 0 ? Duration.ZERO : Duration.between(use.latest, Instant.now());
        return new Status(new Session(row.id(), owner, row.options()), use.running == 0, idleFor);
    }

    /** The caller's sessions, or everyone's for an administrator. */
    List<Status> statuses(Caller caller) {
        return rows.live(caller.name(), caller.isAdministrator()).stream()
                .map(row -> status(row, new Caller(row.account(), List.of())))
                .toList();
    }

    @Override
    public Session get(Claim claim) {
        return status(claim).session();
    }

    @Override
    public Session begin(Claim claim) {
        Session session = get(claim);
        uses.merge(claim.id(), new Use(1, Instant.now()), Use::plus);
        return session;
    }

    @Override
    public void finish(UUID id) {
        uses.compute(
                id,
                (_, use) -> requireNonNullElse(use, new Use(0, Instant.EPOCH)).plus(new Use(-1, Instant.now())));
    }

    @Override
    public void finishAll() {
        uses.replaceAll((_, _) -> new Use(0, Instant.now()));
    }

    @Override
    public void change(Change change) {
        owned.change(() -> transactions.executeWithoutResult(
                _ -> rows.findById(change.id()).orElseThrow(Claim::unknown).apply(change)));
    }

    @Override
    public void end(Claim claim) {
        UUID id = get(claim).id();
        owned.change(() -> rows.deleteById(id));
    }

    @Override
    public List<Session> list(Caller caller) {
        return statuses(caller).stream().map(Status::session).toList();
    }

    @Override
    public Set<UUID> gone(Set<UUID> ids) {
        Set<UUID> gone = new HashSet<>(ids);
        ids.stream()
                .gather(Gatherers.windowFixed(10_000))
                .forEach(some -> gone.removeAll(rows.liveAmong(Set.copyOf(some))));
        return gone;
    }

    @Scheduled(fixedDelay = 1000)
    void expireIdleSessions() {
        Instant now = Instant.now();
        uses.forEach((id, use) -> {
            owned.change(() -> rows.touch(id, use.running > 0 ? now : use.latest));
            if (use.running == 0) {
                uses.remove(id, use);
            }
        });
        if (rows.expire(now.minusSeconds(1)) > 0) {
            owned.forget();
        }
        rows.forget(now.minus(REMEMBER_EXPIRED));
    }
}
