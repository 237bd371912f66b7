package dev.caspian.action.table;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.action.data.OutParam;
import dev.caspian.action.data.RowChanges;
import dev.caspian.action.data.TableEditor;
import dev.caspian.action.data.TableParam;
import dev.caspian.action.parameter.OtherParams;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.api.access.Permission;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class AlterTable {
    record ColumnChange(
            @Param("the column's present name") String name,
            @Param("its new name") @Nullable String rename,
            @Param("its new label") @Nullable String label,

            @Param("its new format; empty for none") @Nullable
            String format,

            @Param(value = "whether to remove it", fallback = "false")
            boolean drop) {}

    @OtherParams(ignored = "tableRedistUpPolicy")
    record Parameters(
            @Param(value = "the table", alias = "table", role = "isTableName")
            String name,

            @Param(value = "its caslib; the active one if absent", role = "isCasLib") @Nullable
            String caslib,

            @Param("the table's new name") @Nullable String rename,
            @Param("its new label") @Nullable String label,

            @Param(value = OutParam.LIFETIME, min = 0, max = OutParam.LONGEST_LIFETIME) @Nullable
            Long lifetime,

            @Param("changes to columns") List<ColumnChange> columns,

            @Param("the columns to remove, by their new or their old names")
            List<String> drop,

            @Param("the only columns to keep") List<String> keep,

            @Param("the columns that come first, in this order")
            List<String> columnOrder) {
        boolean changesColumns() {
            return !(columns.isEmpty() && drop.isEmpty() && keep.isEmpty() && columnOrder.isEmpty());
        }
    }

    private final TableEditor editor;
    private final RowChanges changes;

    AlterTable(TableEditor editor, RowChanges changes) {
        this.editor = editor;
        this.changes = changes;
    }

    @Action(
            value = "Renames a table, or renames, relabels, reformats, reorders or removes its columns",
            example =
                    "{'caslib': 'Samples', 'name': 'scratch', 'columns': [{'name': 'Amount', 'label': 'Order value', 'format': 'DOLLAR12.2'}]}")
    void alterTable(Parameters parameters, Call call) {
        editor.edit(TableParam.named(parameters.name(), parameters.caslib()), Permission.ALTERTABLE, call, base -> {
            // Controls and row filters go by names, so changing those could show a restricted caller more.
            if ((parameters.changesColumns() || parameters.rename() != null)
                    && !base.rights().readsAll()
                    && !call.session().administersData()) {
                throw ErrorCode.ACCESS_DENIED.error(
                        "Only someone who may read all of %s may rename it or change its columns.\nAccess denied.",
                        base.describe());
            }
            String name = Schema.key(
                    requireNonNullElse(parameters.rename(), base.name()).strip());
            ColumnPlan plan = parameters.changesColumns() ? new ColumnPlan(TableEditor.stored(base), parameters) : null;
            return new TableEditor.Revision(
                    name,
                    requireNonNullElse(parameters.label(), base.label()),
                    requireNonNullElse(parameters.lifetime(), base.lifetime()),
                    plan == null ? null : plan.apply(changes, call),
                    plan == null ? Map.of() : plan.renamed(),
                    name.equals(base.name()) ? "Altered" : "Gave the name " + Hints.shorten(name) + " to",
                    0);
        });
    }
}
