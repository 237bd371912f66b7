package dev.caspian.session.user;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.caspian.engine.error.ErrorCode;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

/**
 * Slows those who guess passwords. Their attempts take turns, and after a few wrong ones each waits longer. A right
 * password waits as well, or its quick answer would give it away; but it is never locked out, and adds no wait.
 */
final class Guesses {
    private static final int FREE_MISTAKES = 3;
    private static final Duration FIRST_WAIT = Duration.ofMillis(250);
    private static final int MOST_DOUBLINGS = 5;
    private static final int MOST_WAITING = 4;

    private static final class Guesser {
        final ReentrantLock turn = new ReentrantLock(true);
        volatile int mistakes;
        volatile long notBefore = System.nanoTime();
    }

    private final Cache<String, Guesser> guessers = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(15))
            .maximumSize(100_000)
            .build();

    /** Whether an attempt must take its turn, even with a password that is remembered. */
    boolean isSuspect(String who) {
        Guesser guesser = guessers.getIfPresent(who);
        return guesser != null
                && guesser.mistakes > 0
                && (guesser.turn.isLocked() || guesser.notBefore - System.nanoTime() > 0);
    }

    boolean attempt(String who, BooleanSupplier isRight) {
        Guesser guesser = guessers.get(who, _ -> new Guesser());
        // Each attempt that waits holds one of the server's threads.
        if (guesser.mistakes > FREE_MISTAKES && guesser.turn.getQueueLength() >= MOST_WAITING) {
            throw ErrorCode.TOO_MANY_ATTEMPTS.error(
                    "There have been too many wrong passwords for this user from this address. Wait a minute, or use a token.");
        }
        guesser.turn.lock();
        try {
            while (guesser.notBefore - System.nanoTime() > 0) {
                LockSupport.parkNanos(guesser.notBefore - System.nanoTime());
            }
            if (isRight.getAsBoolean()) {
                return true;
            }
            int mistakes = guesser.mistakes + 1;
            guesser.mistakes = mistakes;
            guesser.notBefore = System.nanoTime() + waitAfter(mistakes).toNanos();
            guessers.put(who, guesser);
            return false;
        } finally {
            guesser.turn.unlock();
        }
    }

    static Duration waitAfter(int mistakes) {
        return mistakes <= FREE_MISTAKES
                ? Duration.ZERO
                : FIRST_WAIT.multipliedBy(1L << Math.min(mistakes - FREE_MISTAKES - 1, MOST_DOUBLINGS));
    }
}
