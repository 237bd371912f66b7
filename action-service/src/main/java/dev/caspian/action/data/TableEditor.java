package dev.caspian.action.data;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.caspian.action.registry.Call;
import dev.caspian.api.access.Permission;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.scan.Progress;
import dev.caspian.engine.table.Manifest;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Changes a table by making its next version. Publishing compares the version that the change was made from, and a
 * change that lost is made again, so none is ever overwritten. Within this process they take turns, to spare that work.
 */
@Component
public class TableEditor {
    /**
     * @param manifest null if it stays as it is
     * @param what for the audit log, such as "Appended 3 rows to"
     * @param rows how many it affects
     */
    public record Revision(
            String name,
            String label,
            long lifetime,
            @Nullable Manifest manifest,
            Map<String, String> renamedColumns,
            String what,
            long rows) {
        public static Revision of(TableVersion base, Manifest manifest, String what, long rows) {
            return new Revision(base.name(), base.label(), base.lifetime(), manifest, Map.of(), what, rows);
        }
    }

    private final Tables tables;
    private final TableAccess access;
    private final Cache<String, Lock> turns = Caffeine.newBuilder().weakValues().build();

    TableEditor(Tables tables, TableAccess access) {
        this.tables = tables;
        this.access = access;
    }

    /** The edit may be called more than once. */
    public Revision edit(TableParam table, Permission needed, Call call, Function<TableVersion, Revision> edit) {
        Tables.Name name = new Tables.Name(call.session(), table.caslib(), table.name());
        TableVersion first = tables.get(name);
        Lock turn = turns.get(
                first.describe() + (first.global() ? "" : call.session().id()), _ -> new ReentrantLock(true));
        take(turn);
        try {
            while (true) {
                TableVersion base = access.hold(table, needed, null, call);
                Revision next = edit.apply(base);
                Progress.current().check();
                Tables.Change change = new Tables.Change(
                        name,
                        base.id(),
                        needed,
                        next.name,
                        next.label,
                        next.lifetime,
                        next.manifest,
                        next.renamedColumns,
                        next.what);
                if (next.manifest == base.manifest() || tables.change(change).isPresent()) {
                    call.reply().changed("Tables");
                    return next;
                }
            }
        } finally {
            turn.unlock();
        }
    }

    @SuppressWarnings("LockNotBeforeTry") // the caller unlocks
    private static void take(Lock turn) {
        try {
            while (!turn.tryLock(1, TimeUnit.SECONDS)) {
                Progress.current().check();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw ErrorCode.CANCELLED.error("The server is stopping, and the table was not changed.");
        }
    }

    /** Fails for a view, which has no rows or columns of its own. */
    public static TableVersion stored(TableVersion table) {
        if (table.view() != null) {
            throw ErrorCode.INVALID_VALUE.error("%s is a view. Change the table that it shows.", table.name());
        }
        return table;
    }
}
