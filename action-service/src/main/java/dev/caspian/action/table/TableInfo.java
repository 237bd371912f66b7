package dev.caspian.action.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.caspian.action.data.TableAccess;
import dev.caspian.action.data.TableFacts;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultTable;
import dev.caspian.api.caslib.Caslibs;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class TableInfo {
    record Parameters(
            @Param(value = "the table; all of the caslib if absent", alias = "table", role = "isTableName") @Nullable
            String name,

            @Param(value = "the caslib; the active one if absent", role = "isCasLib") @Nullable
            String caslib,

            @Param(value = "whether a table that does not exist is no error", fallback = "false")
            boolean quiet) {}

    private final Tables tables;
    private final Caslibs caslibs;
    private final TableAccess access;

    TableInfo(Tables tables, Caslibs caslibs, TableAccess access) {
        this.tables = tables;
        this.caslibs = caslibs;
        this.access = access;
    }

    @Action(value = "Describes loaded tables", example = "{'caslib': 'Samples'}")
    void tableInfo(Parameters parameters, Call call) {
        Caslibs.Lookup caslib = new Caslibs.Lookup(call.session(), parameters.caslib());
        Quiet.run(parameters.quiet(), () -> {
            List<TableVersion> found = parameters.name() == null
                    ? tables.list(caslib)
                    : List.of(tables.get(new Tables.Name(call.session(), parameters.caslib(), parameters.name())));
            if (found.isEmpty()) {
                call.reply()
                        .note("No tables are available in caslib "
                                + caslibs.resolve(caslib).name() + " of Cloud Analytic Services.");
            } else {
                call.reply().put(describe(found, call));
            }
        });
    }

    private ResultTable describe(List<TableVersion> found, Call call) {
        Map<UUID, TableFacts> all =
                found.stream().collect(Collectors.toMap(TableVersion::id, table -> TableFacts.of(table, access, call)));
        Function<TableVersion, TableFacts> facts = table -> requireNonNull(all.get(table.id()));
        ResultTable.Builder<TableVersion> result = ResultTable.over(found).text("Name", TableVersion::name);
        if (found.stream().anyMatch(table -> !table.label().isEmpty())) {
            result.text("Label", TableVersion::label);
        }
        return result.integer(
                        "Rows", table -> requireNonNullElse(facts.apply(table).rows(), ResultTable.MISSING_INTEGER))
                .integer("Columns", table -> facts.apply(table).columns().size())
                .integer("IndexedColumns", table -> facts.apply(table).indexed().size())
                .text("Encoding", _ -> "utf-8")
                .text(
                        "CreateTimeFormatted",
                        table -> Times.formatted(table.created().time(), call))
                .text("ModTimeFormatted", table -> Times.formatted(table.lastChange(), call))
                .text("AccessTimeFormatted", table -> Times.formatted(table.accessed(), call))
                .text("JavaCharSet", _ -> "UTF8")
                .number("CreateTime", table -> Times.seconds(table.created().time()))
                .number("ModTime", table -> Times.seconds(table.lastChange()))
                .number("AccessTime", table -> Times.seconds(table.accessed()))
                .integer("Global", table -> table.global() ? 1 : 0)
                .integer("Repeated", _ -> 0)
                .integer("View", table -> table.view() == null ? 0 : 1)
                .integer("MultiPart", _ -> 0)
                .text(
                        "SourceName",
                        table -> table.source() == null ? "" : table.source().name())
                .text(
                        "SourceCaslib",
                        table -> table.source() == null ? "" : table.source().caslib())
                .integer("Compressed", table -> table.manifest().storage().compress() ? 1 : 0)
                .text("Creator", table -> table.created().user())
                .text(
                        "Modifier",
                        table ->
                                table.modified() == null ? "" : table.modified().user())
                .text("SourceModTimeFormatted", table -> Times.formatted(sourceModified(table), call))
                .number("SourceModTime", table -> Times.seconds(sourceModified(table)))
                .text("TableRedistUpPolicy", _ -> "Not Specified")
                .build(
                        "TableInfo",
                        "Table Information for Caslib " + found.getFirst().caslib());
    }

    private static @Nullable Instant sourceModified(TableVersion table) {
        return table.source() == null ? null : table.source().modified();
    }
}
