package dev.caspian.table.catalog;

import dev.caspian.grid.Grid;
import dev.caspian.grid.PlacedBlock;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Puts blocks on disk before the commit that names them, and takes them off again if it does not come. */
@Component
public class DurableCopies {
    private final Grid grid;
    private final EntryRows rows;

    /** Writers share it. Tidying needs it alone, as a writer relies on the files that it finds. */
    private final ReadWriteLock files = new ReentrantReadWriteLock();

    private final Set<String> abandoned = ConcurrentHashMap.newKeySet();

    DurableCopies(Grid grid, EntryRows rows) {
        this.grid = grid;
        this.rows = rows;
    }

    public <T> T commit(List<PlacedBlock> blocks, Supplier<T> commit) {
        if (blocks.isEmpty()) {
            return commit.get();
        }
        files.readLock().lock();
        try {
            grid.persist(blocks);
            return commit.get();
        } catch (RuntimeException e) {
            blocks.forEach(block -> abandoned.add(block.ref().segment()));
            throw e;
        } finally {
            files.readLock().unlock();
            tidy();
        }
    }

    /** A session table that failed to be promoted keeps its segments, so no sweep would free their files. */
    private void tidy() {
        if (!abandoned.isEmpty() && files.writeLock().tryLock()) {
            try {
                abandoned.removeAll(rows.durableSegments());
                abandoned.forEach(grid.segments()::removeFiles);
                abandoned.clear();
            } finally {
                files.writeLock().unlock();
            }
        }
    }
}
