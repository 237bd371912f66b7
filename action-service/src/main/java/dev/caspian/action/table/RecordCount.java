package dev.caspian.action.table;

import dev.caspian.action.data.InputTable;
import dev.caspian.action.data.TableAccess;
import dev.caspian.action.data.TableParam;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultTable;
import java.util.List;
import org.springframework.stereotype.Component;

@Component
class RecordCount {
    record Parameters(
            @Param(value = "the table to count", role = "isTableDef")
            TableParam table) {}

    private final TableAccess access;

    RecordCount(TableAccess access) {
        this.access = access;
    }

    @Action(
            value = "Counts the rows that pass the filter",
            example = "{'table': {'caslib': 'Samples', 'name': 'orders'}}")
    void recordCount(Parameters parameters, Call call) {
        InputTable table = access.open(parameters.table(), call);
        call.reply()
                .put(ResultTable.over(List.of(table.count()))
                        .integer("N", Long::longValue)
                        .build("RecordCount", "Number of records in " + table.name() + "."));
    }
}
