package dev.caspian.action.table;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.api.table.Destination;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
import dev.caspian.engine.table.Storage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The actions on a table's scope. */
@Component
class Scopes {
    record Promotion(
            @Param(value = "the session table", alias = "table", role = "isTableName")
            String name,

            @Param(value = "its caslib; the active one if absent", role = "isCasLib") @Nullable
            String caslib,

            @Param("the global table's name; the same if absent") @Nullable
            String target,

            @Param(value = "the global table's caslib; the same if absent", role = "isCasLib") @Nullable
            String targetLib,

            @Param(value = "whether the session table goes", fallback = "true")
            boolean drop,

            @Param(value = "whether to swap out a global table of that name, in one step", fallback = "false")
            boolean replace,

            @Param(value = "whether the table is kept on disk, and comes back after a restart", fallback = "true")
            boolean durable,

            @Param(value = "whether a table that does not exist is no error", fallback = "false")
            boolean quiet) {}

    record Lookup(
            @Param(value = "the table", alias = "table", role = "isTableName")
            String name,

            @Param(value = "its caslib; the active one if absent", role = "isCasLib") @Nullable
            String caslib) {}

    private final Tables tables;

    Scopes(Tables tables) {
        this.tables = tables;
    }

    @Action(
            value = "Gives a session table global scope, so that other sessions can use it",
            example = "{'name': 'visits', 'targetLib': 'Public', 'replace': true, 'quiet': true}")
    void promote(Promotion parameters, Call call) {
        Tables.Name source = new Tables.Name(call.session(), parameters.caslib(), parameters.name());
        List<TableVersion> found = new ArrayList<>();
        // Only the source may be absent: a target caslib that is misspelt is an error all the same.
        Quiet.run(parameters.quiet(), () -> found.add(tables.get(source)));
        found.forEach(from -> promote(source, from, parameters, call));
    }

    private void promote(Tables.Name source, TableVersion from, Promotion parameters, Call call) {
        String name = requireNonNullElse(parameters.target(), parameters.name());
        Destination target = new Destination(
                call.session(),
                parameters.targetLib() != null ? parameters.targetLib() : parameters.caslib(),
                name,
                parameters.replace(),
                true,
                parameters.durable(),
                "",
                0,
                Storage.USUAL);
        Tables.Opened promoted = tables.promote(new Tables.Promotion(source, target, parameters.drop()));

        call.reply().log(promoted.log());
        call.reply()
                .note("Cloud Analytic Services promoted table " + from.name() + " in caslib " + from.caslib()
                        + " to table " + name + " in caslib " + promoted.table().caslib() + ".");
        call.reply().changed("Tables");
    }

    @Action(
            value = "Says whether a table is loaded: 0 if not, 1 in session scope, 2 in global scope",
            example = "{'caslib': 'Samples', 'name': 'orders'}")
    void tableExists(Lookup parameters, Call call) {
        call.reply()
                .put(
                        "exists",
                        tables.find(new Tables.Name(call.session(), parameters.caslib(), parameters.name()))
                                .map(table -> table.global() ? 2 : 1)
                                .orElse(0));
    }
}
