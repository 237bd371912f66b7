package dev.caspian.action.table;

import dev.caspian.action.data.Copies;
import dev.caspian.action.data.InputTable;
import dev.caspian.action.data.OutParam;
import dev.caspian.action.data.Outputs;
import dev.caspian.action.data.TableAccess;
import dev.caspian.action.data.TableParam;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.api.table.Destination;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.scan.Progress;
import dev.caspian.engine.table.Manifest;
import dev.caspian.engine.table.Storage;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The actions that make a table from the rows and columns of another. */
@Component
class Copying {
    record Parameters(
            @Param(value = "the table or the file to copy; its groupBy and orderBy order the rows", role = "isTableDef")
            TableParam table,

            @Param(value = "the table to create", role = "isOutTableDef") @Nullable
            OutParam casOut) {}

    private interface Copier {
        Manifest copy(InputTable table, Storage storage, Call call);
    }

    /** What CAS reports as the shortest wait when there was none. */
    private static final double NO_WAIT = 1e300;

    private final TableAccess access;
    private final Copies copies;
    private final Outputs outputs;

    Copying(TableAccess access, Copies copies, Outputs outputs) {
        this.access = access;
        this.copies = copies;
        this.outputs = outputs;
    }

    @Action(
            value = "Copies a table",
            example =
                    "{'table': {'caslib': 'Samples', 'name': 'orders', 'where': 'Amount > 500'}, 'casOut': {'name': 'large', 'replace': true}}")
    void copyTable(Parameters parameters, Call call) {
        copy(parameters, copies::copy, call);
    }

    @Action(
            value = "Copies a table with an index on casOut.indexVars, or loads a file in one pass",
            example =
                    "{'table': {'caslib': 'Samples', 'name': 'orders'}, 'casOut': {'name': 'indexed', 'replace': true, 'indexVars': ['OrderId']}}")
    void index(Parameters parameters, Call call) {
        copy(parameters, copies::copy, call);
    }

    @Action(
            value = "Copies a table, with the rows of each group together and in order",
            example =
                    "{'table': {'caslib': 'Samples', 'name': 'orders', 'groupBy': 'Region', 'orderBy': 'Amount'}, 'casOut': {'name': 'sorted', 'replace': true}}")
    void partition(Parameters parameters, Call call) {
        copy(parameters, copies::copy, call);
        reportTransfers(call);
    }

    @Action(
            value = "Copies a table, with its rows in random order",
            example =
                    "{'table': {'caslib': 'Samples', 'name': 'orders'}, 'casOut': {'name': 'shuffled', 'replace': true}}")
    void shuffle(Parameters parameters, Call call) {
        if (!parameters.table().groupBy().isEmpty()
                || !parameters.table().orderBy().isEmpty()) {
            throw ErrorCode.INVALID_VALUE.error(
                    "A shuffle has no groups and no order. Leave out table.groupBy and table.orderBy.");
        }
        copy(parameters, copies::shuffle, call);
        reportTransfers(call);
    }

    private void copy(Parameters parameters, Copier copier, Call call) {
        Destination destination = outputs.destination(parameters.casOut(), call);
        InputTable table = access.openToCopy(parameters.table(), destination, call);
        Manifest copy = copier.copy(table, destination.storage(), call);
        TableVersion.Source source = table.version().scope() == TableVersion.Scope.ACTION
                ? table.version().source()
                : null;
        Outputs.name(
                outputs.publish(new Tables.Publication(new Tables.Intent(destination, null), copy, source, null), call),
                call);
    }

    /** Members fetch the rows that they need, so none waits for another to send any. */
    private static void reportTransfers(Call call) {
        call.reply().put("rowsTransferred", Progress.current().rowsMoved());
        call.reply().put("shuffleWaitTime", 0.0);
        call.reply().put("minShuffleWaitTime", NO_WAIT);
        call.reply().put("maxShuffleWaitTime", 0.0);
        call.reply().put("averageShuffleWaitTime", 0.0);
    }
}
