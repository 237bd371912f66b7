package dev.caspian.session.user;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GuessesTest {
    @Test
    void theWaitDoublesAfterThreeMistakesUpToEightSeconds() {
        assertThat(IntStream.of(1, 3, 4, 5, 9, 1000)
                        .mapToObj(mistakes -> Guesses.waitAfter(mistakes).toMillis()))
                .containsExactly(0L, 0L, 250L, 500L, 8000L, 8000L);
    }

    @Test
    void evenARightPasswordWaitsItsTurnButOnlyForItsOwnGuesser() {
        Guesses guesses = new Guesses();
        AtomicLong lastMistake = new AtomicLong();
        for (int mistake = 0; mistake < 4; mistake++) {
            assertThat(guesses.attempt("a", () -> lastMistake.getAndSet(System.nanoTime()) == -1))
                    .isFalse();
        }
        assertThat(guesses.isSuspect("b")).isFalse();
        assertThat(guesses.attempt(
                        "a",
                        () -> System.nanoTime() - lastMistake.get()
                                >= Guesses.waitAfter(4).toNanos()))
                .isTrue();
        assertThat(guesses.isSuspect("a")).isFalse();
    }
}
