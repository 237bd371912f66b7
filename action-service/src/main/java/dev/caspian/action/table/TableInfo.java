package dev.caspian.action.table;

import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultTable;
import dev.caspian.api.caslib.Caslibs;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import java.time.Instant;
import java.util.List;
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

    TableInfo(Tables tables, Caslibs caslibs) {
        this.tables = tables;
        this.caslibs = caslibs;
    }

    @Action(value = "Describes loaded tables", example = "{'caslib': 'Samples'}")
    void tableInfo(Parameters parameters, Call call) {
        Caslibs.Lookup caslib = new Caslibs.Lookup(call.session(), parameters.caslib());
        String name = parameters.name();
        List<TableVersion> all = tables.list(caslib);
        List<TableVersion> found = name == null
                ? all
                : all.stream()
                        .filter(table -> table.name().equals(Schema.key(name.strip())))
                        .limit(1)
                        .toList();
        if (!found.isEmpty()) {
            call.reply().put(describe(found, call));
        } else if (name == null) {
            call.reply()
                    .note("No tables are available in caslib "
                            + caslibs.resolve(caslib).name() + " of Cloud Analytic Services.");
        } else if (!parameters.quiet()) {
            throw ErrorCode.TABLE_NOT_FOUND.error(
                    "There is no table '%s' in caslib %s.%s",
                    Hints.shorten(name),
                    caslibs.resolve(caslib).name(),
                    Hints.suggest(name, all.stream().map(TableVersion::name).toList()));
        }
    }

    private static ResultTable describe(List<TableVersion> found, Call call) {
        ResultTable.Builder<TableVersion> result = ResultTable.over(found).text("Name", TableVersion::name);
        if (found.stream().anyMatch(table -> !table.label().isEmpty())) {
            result.text("Label", TableVersion::label);
        }
        return result.integer("Rows", table -> table.manifest().rows())
                .integer("Columns", table -> table.manifest().columns().size())
                .integer("IndexedColumns", _ -> 0)
                .text("Encoding", _ -> "utf-8")
                .text("CreateTimeFormatted", table -> Times.formatted(table.created(), call))
                .text("ModTimeFormatted", table -> Times.formatted(table.created(), call))
                .text("AccessTimeFormatted", table -> Times.formatted(table.accessed(), call))
                .text("JavaCharSet", _ -> "UTF8")
                .number("CreateTime", table -> Times.seconds(table.created()))
                .number("ModTime", table -> Times.seconds(table.created()))
                .number("AccessTime", table -> Times.seconds(table.accessed()))
                .integer("Global", table -> table.global() ? 1 : 0)
                .integer("Repeated", _ -> 0)
                .integer("View", _ -> 0)
                .integer("MultiPart", _ -> 0)
                .text(
                        "SourceName",
                        table -> table.source() == null ? "" : table.source().name())
                .text(
                        "SourceCaslib",
                        table -> table.source() == null ? "" : table.source().caslib())
                .integer("Compressed", _ -> 0)
                .text("Creator", TableVersion::creator)
                .text("Modifier", _ -> "")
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
