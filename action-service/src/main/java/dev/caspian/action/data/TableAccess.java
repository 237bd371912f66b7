package dev.caspian.action.data;

import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultColumn;
import dev.caspian.action.result.ResultTable;
import dev.caspian.api.table.Destination;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.encode.HeldRows;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.table.Manifest;
import dev.caspian.grid.Grid;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Opens the tables that actions read, and writes the ones that they make. */
@Component
public class TableAccess {
    private static final int MOST_OPENS = 20;

    private final Tables tables;
    private final Grid grid;

    TableAccess(Tables tables, Grid grid) {
        this.tables = tables;
        this.grid = grid;
    }

    public InputTable open(TableParam table, Call call) {
        return open(table, List.of(), call);
    }

    /** @param attributes labels and formats for this action */
    public InputTable open(TableParam table, List<ColumnParam> attributes, Call call) {
        Tables.Open request = new Tables.Open(
                new Tables.Name(call.session(), table.caslib(), table.name()),
                ImportParam.toOptions(table.importOptions()),
                call.lease().id());
        // A version can be replaced and freed between being looked up and being held.
        for (int attempt = 0; attempt < MOST_OPENS; attempt++) {
            Tables.Opened opened = tables.open(request);
            if (call.lease().hold(opened.table().manifest())) {
                call.reply().log(opened.log());
                return new InputTable(grid, opened.table(), table, attributes);
            }
        }
        throw ErrorCode.TABLE_LOST.error(
                "The rows of the table '%s' are no longer in memory. Load it again.", table.name());
    }

    /** Where an action's output goes, checked before the action does its work; or null without {@code casOut}. */
    public @Nullable Destination destination(@Nullable OutParam casOut, Call call) {
        if (casOut == null) {
            return null;
        }
        Destination destination = OutParam.toDestination(casOut, call.session());
        tables.check(destination);
        return destination;
    }

    /** Stores an analytic action's result as a table, and reports it. */
    public void write(Destination destination, List<ResultColumn> result, Call call) {
        List<Column> columns = new Schema(
                        destination.name(),
                        result.stream().map(ResultColumn::column).toList())
                .columns();
        Block rows = Block.of(result.stream().map(ResultColumn::values).toList());
        Manifest manifest = grid.write(
                        call.lease(), new HeldRows(columns, rows, grid.blockRows()), destination.replication())
                .manifest();
        Tables.Opened published = tables.publish(new Tables.Publication(destination, manifest));
        TableVersion table = published.table();
        call.reply().log(published.log());

        ResultTable.Builder<TableVersion> report = ResultTable.over(List.of(table))
                .text("casLib", TableVersion::caslib)
                .text("Name", _ -> destination.name());
        if (!table.label().isEmpty()) {
            report.text("Label", TableVersion::label);
        }
        call.reply()
                .put(report.integer("Rows", _ -> manifest.rows())
                        .integer("Columns", _ -> columns.size())
                        .build("OutputCasTables", "Output CAS Tables"));
        call.reply().changed("Tables");
    }
}
