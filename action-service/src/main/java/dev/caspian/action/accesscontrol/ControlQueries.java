package dev.caspian.action.accesscontrol;

import static java.util.Objects.requireNonNull;

import dev.caspian.action.accesscontrol.ControlParam.Level;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultTable;
import dev.caspian.api.access.Control;
import dev.caspian.api.access.Permission;
import dev.caspian.api.caslib.AccessControls;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The actions that explain controls. */
@Component
class ControlQueries {
    enum ListType {
        DIRECT
    }

    record Listing(
            @Param(value = "the caslib", role = "isCasLib") String caslib,

            @Param(value = "one table, or its source file", fallback = "")
            String table,

            @Param(value = "one of its columns", fallback = "")
            String column,

            @Param(value = "whatIsEffective shows what is inherited", fallback = "DIRECT")
            ListType listType) {}

    record Selector(
            @Param(value = "the caslib", role = "isCasLib") String caslib,

            @Param(value = "the table, or its source file", fallback = "")
            String table,

            @Param(value = "the column", fallback = "") String column,

            @Param("which of them is meant; the last that is named if absent") @Nullable
            Level objType) {}

    record Question(
            @Param("the object") Selector objectSelector,

            @Param(value = "whether to add each identity's row filter", fallback = "false")
            boolean returnEffectiveDetails) {}

    private final AccessControls controls;
    private final Tables tables;

    ControlQueries(AccessControls controls, Tables tables) {
        this.tables = tables;
        this.controls = controls;
    }

    private AccessControls.Question question(AccessControls.Target target, Call call) {
        List<String> names = target.table().isEmpty()
                ? List.of()
                : tables.find(new Tables.Name(call.session().globalScope(), target.caslib(), target.table()))
                        .map(TableVersion::controlNames)
                        .orElse(List.of(target.table()));
        return new AccessControls.Question(call.session(), target, names);
    }

    private static AccessControls.Target target(String caslib, String table, String column) {
        AccessControls.Target target = new AccessControls.Target(caslib, table, column);
        ControlParam.checkLevel(
                target,
                !target.column().isEmpty() ? Level.COLUMN : target.table().isEmpty() ? Level.CASLIB : Level.TABLE);
        return target;
    }

    @Action(
            value = "Lists the controls on a caslib, a table or a column, and on what is inside it",
            example = "{'caslib': 'Public'}")
    void listAcsData(Listing parameters, Call call) {
        AccessControls.Target target = target(parameters.caslib(), parameters.table(), parameters.column());
        call.reply()
                .put(ResultTable.over(controls.list(question(target, call)))
                        .text("Caslib", _ -> parameters.caslib())
                        .text("Table", Control::table)
                        .text("Column", Control::column)
                        .text("Identity", Control::identity)
                        .text("IdentityType", control -> control.group() ? "Group" : "User")
                        .text("PermType", control -> control.granted() ? "Grant" : "Deny")
                        .text("Permission", control -> control.permission().title())
                        .text("Filter", Control::filter)
                        .build("AccessControls", "Access Controls on " + target.describe()));
    }

    @Action(
            value =
                    "Says what each identity may do: 1 denied, 3 granted and 4 granted with a filter on the object itself; 2, 5 and 6 the same by inheritance",
            example = "{'objectSelector': {'objType': 'table', 'caslib': 'Samples', 'table': 'orders'}}")
    void whatIsEffective(Question parameters, Call call) {
        Selector selector = parameters.objectSelector();
        AccessControls.Target target = target(selector.caslib(), selector.table(), selector.column());
        if (selector.objType() != null) {
            ControlParam.checkLevel(target, selector.objType());
        }
        ResultTable.Builder<AccessControls.Effective> result = ResultTable.over(
                        controls.effective(question(target, call)))
                .text("Identity", AccessControls.Effective::identity)
                .text("IdentityType", effective -> effective.group() ? "Group" : "User");
        for (Permission permission : target.column().isEmpty()
                ? List.of(Permission.values())
                : List.of(Permission.READINFO, Permission.SELECT)) {
            result.integer(
                    permission.title(),
                    effective -> requireNonNull(effective.codes().get(permission)));
        }
        if (parameters.returnEffectiveDetails()) {
            result.text("Filter", AccessControls.Effective::filter);
        }
        call.reply().put(result.build("EffectiveAccess", "Effective Access to " + target.describe()));
    }
}
