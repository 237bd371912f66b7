package dev.caspian.action.registry;

import java.util.concurrent.atomic.AtomicLong;
import org.springframework.stereotype.Component;

/** How many actions this process has started, and how many are running. */
@Component
public class ActionCounts {
    private final AtomicLong total = new AtomicLong();
    private final AtomicLong running = new AtomicLong();

    public void started() {
        total.incrementAndGet();
        running.incrementAndGet();
    }

    public void finished() {
        running.decrementAndGet();
    }

    public long total() {
        return total.get();
    }

    public long running() {
        return running.get();
    }
}
