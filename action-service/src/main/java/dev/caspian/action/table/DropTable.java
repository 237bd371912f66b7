package dev.caspian.action.table;

import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class DropTable {
    record Parameters(
            @Param(value = "the table", alias = "table", role = "isTableName")
            String name,

            @Param(value = "its caslib; the active one if absent", role = "isCasLib") @Nullable
            String caslib,

            @Param(value = "whether a table or a caslib that does not exist is no error", fallback = "false")
            boolean quiet) {}

    private final Tables tables;

    DropTable(Tables tables) {
        this.tables = tables;
    }

    @Action(value = "Drops a table from memory", example = "{'name': 'visits', 'quiet': true}")
    void dropTable(Parameters parameters, Call call) {
        Quiet.run(parameters.quiet(), () -> {
            TableVersion dropped = tables.drop(new Tables.Name(call.session(), parameters.caslib(), parameters.name()));
            call.reply()
                    .note("Cloud Analytic Services dropped table " + parameters.name() + " from caslib "
                            + dropped.caslib() + ".");
            call.reply().changed("Tables");
        });
    }
}
