package dev.caspian.action.data;

import dev.caspian.action.registry.Call;
import dev.caspian.api.table.TableVersion;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.scan.Progress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a listing says of a table to one caller.
 *
 * @param rows null if the caller may not read them, or if it is a view that cannot be read now
 */
public record TableFacts(TableVersion version, @Nullable Long rows, List<Column> columns) {
    public static TableFacts of(TableVersion version, TableAccess access, Call call) {
        if (version.view() == null && version.rights().readsAll()) {
            return new TableFacts(
                    version, version.manifest().rows(), version.manifest().columns());
        }
        List<Column> columns = List.of();
        Long rows = null;
        try {
            columns = Selected.columns(access.describe(version, call).vars());
            if (call.lease().hold(version.manifest())) {
                rows = access.open(version, TableParam.named(version.name(), null), call)
                        .count();
            }
        } catch (CaspianException _) {
            // One such table must not keep the others from being listed. Reading it says what is wrong.
            Progress.current().check();
        }
        return new TableFacts(version, rows, columns);
    }

    public List<String> indexed() {
        Schema schema = new Schema(version.name(), columns);
        return version.manifest().storage().indexVars().stream()
                .filter(schema::has)
                .toList();
    }
}
