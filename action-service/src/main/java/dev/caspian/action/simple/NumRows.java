package dev.caspian.action.simple;

import dev.caspian.action.data.TableAccess;
import dev.caspian.action.data.TableParam;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import org.springframework.stereotype.Component;

@Component
class NumRows {
    record Parameters(
            @Param(value = "the table to count", role = "isTableDef")
            TableParam table) {}

    private final TableAccess access;

    NumRows(TableAccess access) {
        this.access = access;
    }

    @Action(
            value = "Counts the rows that pass the filter",
            example = "{'table': {'caslib': 'Samples', 'name': 'orders', 'where': 'Region = \"West\"'}}")
    void numRows(Parameters parameters, Call call) {
        call.reply().put("numrows", access.open(parameters.table(), call).count());
    }
}
