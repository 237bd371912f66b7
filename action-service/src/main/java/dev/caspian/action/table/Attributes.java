package dev.caspian.action.table;

import dev.caspian.action.data.InputTable;
import dev.caspian.action.data.OutParam;
import dev.caspian.action.data.Outputs;
import dev.caspian.action.data.Selected;
import dev.caspian.action.data.TableAccess;
import dev.caspian.action.data.TableEditor;
import dev.caspian.action.data.TableParam;
import dev.caspian.action.parameter.OtherParams;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultTable;
import dev.caspian.api.access.Permission;
import dev.caspian.api.table.Tables;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.sort.Collation;
import dev.caspian.engine.sort.Ordering;
import dev.caspian.engine.table.Attribute;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

@Component
class Attributes {
    private static final int MOST_ATTRIBUTES = 10_000;
    private static final int MOST_CHARACTERS = 16 << 20;
    private static final List<String> COLUMNS = List.of("Set", "Column", "Key", "Type", "Value");

    enum Task {
        ADD,
        UPDATE,
        DROP,
        EXPORT,
        CONVERT
    }

    record Item(
            @Param("the attribute's name") String key,
            @Param("a number or a text") @Nullable JsonNode value,

            @Param(value = "the column that it is about; the table if absent", fallback = "")
            String column) {}

    @OtherParams(refused = {"xmlPath", "xml"})
    record Parameters(
            @Param(value = "the table", role = "isTableName")
            String name,

            @Param(value = "its caslib; the active one if absent", role = "isCasLib") @Nullable
            String caslib,

            @Param(
                    value = "what to do; EXPORT returns the attributes, and CONVERT writes them to a table",
                    fallback = "ADD")
            Task task,

            @Param(
                    value = "the table that CONVERT writes, or that ADD and UPDATE read, in the same caslib",
                    alias = "attrTable")
            @Nullable
            String table,

            @Param(value = "the set of attributes; for DROP and EXPORT, all if absent", fallback = "")
            String set,

            @Param("the attributes; for DROP, the whole set if absent")
            List<Item> attributes) {}

    private final Tables tables;
    private final TableAccess access;
    private final TableEditor editor;
    private final Outputs outputs;

    Attributes(Tables tables, TableAccess access, TableEditor editor, Outputs outputs) {
        this.tables = tables;
        this.access = access;
        this.editor = editor;
        this.outputs = outputs;
    }

    @Action(
            value = "Adds, changes, removes or shows the extended attributes of a table and its columns",
            example =
                    "{'caslib': 'Samples', 'name': 'scratch', 'task': 'UPDATE', 'set': 'units', 'attributes': [{'column': 'Amount', 'key': 'currency', 'value': 'USD'}]}")
    void attribute(Parameters parameters, Call call) {
        if (parameters.task() == Task.EXPORT || parameters.task() == Task.CONVERT) {
            show(parameters, call);
            return;
        }
        List<Attribute> given = Stream.concat(
                        parameters.attributes().stream().map(item -> attribute(item, parameters)),
                        parameters.table() == null
                                ? Stream.empty()
                                : read(parameters.table(), parameters.caslib(), call).stream())
                .toList();
        editor.edit(TableParam.named(parameters.name(), parameters.caslib()), Permission.ALTERTABLE, call, base -> {
            List<Attribute> next = changed(access.describe(base, call), given, parameters);
            if (next.size() > MOST_ATTRIBUTES
                    || next.stream()
                                    .mapToLong(kept -> kept.value().length()
                                            + kept.key().length()
                                            + kept.set().length())
                                    .sum()
                            > MOST_CHARACTERS) {
                throw ErrorCode.LIMIT_EXCEEDED.error(
                        "A table can have %,d attributes, of 16 MB in all. Drop some.", MOST_ATTRIBUTES);
            }
            return TableEditor.Revision.of(base, base.manifest().withAttributes(next), "Changed the attributes of", 0);
        });
    }

    private static Attribute attribute(Item item, Parameters parameters) {
        JsonNode value = item.value();
        if (parameters.task() != Task.DROP && (value == null || !(value.isString() || value.isNumber()))) {
            throw ErrorCode.INVALID_VALUE.error(
                    "The attribute '%s' needs a value that is one number or one text.", Hints.shorten(item.key()));
        }
        return new Attribute(
                parameters.set(),
                item.column(),
                item.key(),
                value != null && value.isNumber(),
                value == null || value.isContainer() ? "" : value.asString());
    }

    private static List<Attribute> changed(InputTable table, List<Attribute> given, Parameters parameters) {
        Map<List<String>, Attribute> all = new LinkedHashMap<>();
        table.version().manifest().attributes().forEach(attribute -> all.put(attribute.identity(), attribute));
        if (parameters.task() == Task.DROP && given.isEmpty()) {
            inSet(table, parameters).forEach(attribute -> all.remove(attribute.identity()));
        }
        for (Attribute item : given) {
            Attribute attribute = item.column().isEmpty()
                    ? item
                    : item.onColumn(table.column(item.column()).name());
            boolean existed = (parameters.task() == Task.DROP
                            ? all.remove(attribute.identity())
                            : all.put(attribute.identity(), attribute))
                    != null;
            if (parameters.task() == (existed ? Task.ADD : Task.DROP)) {
                throw ErrorCode.INVALID_VALUE.error(
                        existed
                                ? "The attribute '%s' exists already. Use task=UPDATE."
                                : "There is no attribute '%s' to drop. task=EXPORT lists them.",
                        Hints.shorten(item.key()));
            }
        }
        return List.copyOf(all.values());
    }

    private static List<Attribute> inSet(InputTable table, Parameters parameters) {
        return table.attributes().stream()
                .filter(attribute ->
                        parameters.set().isEmpty() || attribute.set().equalsIgnoreCase(parameters.set()))
                .toList();
    }

    private void show(Parameters parameters, Call call) {
        InputTable table = access.describe(
                tables.get(new Tables.Name(call.session(), parameters.caslib(), parameters.name())), call);
        ResultTable result = ResultTable.over(inSet(table, parameters))
                .text(COLUMNS.get(0), Attribute::set)
                .text(COLUMNS.get(1), Attribute::column)
                .text(COLUMNS.get(2), Attribute::key)
                .text(COLUMNS.get(3), attribute -> attribute.numeric() ? "double" : "string")
                .text(COLUMNS.get(4), Attribute::value)
                .build("Attributes", "Attributes of " + table.name());
        if (parameters.task() == Task.EXPORT) {
            call.reply().put(result);
        } else if (parameters.table() == null) {
            throw ErrorCode.PARAMETER_PARSE_ERROR.error(
                    "The parameter 'table' is required: the table that CONVERT writes.");
        } else {
            outputs.write(
                    outputs.destination(OutParam.of(parameters.table(), parameters.caslib(), false, false), call),
                    result.columns(),
                    call);
        }
    }

    private List<Attribute> read(String name, @Nullable String caslib, Call call) {
        InputTable table = access.open(TableParam.named(name, caslib), call);
        List<Selected> columns = COLUMNS.stream().map(table::column).toList();
        if (columns.stream().anyMatch(Selected::isNumeric)) {
            throw ErrorCode.INVALID_VALUE.error(
                    "The columns %s of the table %s must be text, as task=CONVERT writes them.", COLUMNS, table.name());
        }
        Block rows = table.paging().page(columns, new Ordering(List.of(), Collation.MVA), 0, MOST_ATTRIBUTES + 1);
        return IntStream.range(0, rows.rows())
                .mapToObj(row -> rows.chunks().stream()
                        .limit(COLUMNS.size())
                        .map(chunk -> ((TextChunk) chunk).get(row))
                        .toList())
                .map(cells -> new Attribute(
                        cells.get(0), cells.get(1), cells.get(2), cells.get(3).equals("double"), cells.get(4)))
                .toList();
    }
}
