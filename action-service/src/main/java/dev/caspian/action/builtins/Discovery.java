package dev.caspian.action.builtins;

import dev.caspian.action.data.OutParam;
import dev.caspian.action.data.TableParam;
import dev.caspian.action.parameter.OtherParams;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.ActionDefinition;
import dev.caspian.action.registry.ActionRegistry;
import dev.caspian.action.registry.ActionSet;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultTable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The actions by which a client learns which actions there are. */
@Component
class Discovery {
    @OtherParams(ignored = {"levels", "showLabels"})
    record Reflect(
            @Param("the action set to describe; all if absent") @Nullable
            String actionSet,

            @Param("the one action to describe") @Nullable String action,

            @Param(value = "whether to include hidden actions", fallback = "false")
            boolean showHidden) {}

    record SetName(@Param("the action set's name") String actionSet) {}

    record AnyName(
            @Param("the name of an action or an action set") String name) {}

    @OtherParams(ignored = "all")
    record SetInfo(
            @Param("the action sets to describe; all if absent")
            List<String> extensions) {}

    /** SWAT learns from these which keys of a table it may send. */
    record Common(
            @Param("a table to read") @Nullable TableParam casTable,
            @Param("a table to write") @Nullable OutParam casOutTable) {}

    private final ActionRegistry registry;

    Discovery(ActionRegistry registry) {
        this.registry = registry;
    }

    @Action(value = "Describes the parameters of actions, for programs", example = "{'action': 'simple.numRows'}")
    void reflect(Reflect parameters, Call call) {
        if (parameters.action() != null) {
            ActionDefinition action = registry.get(parameters.action());
            call.reply().putList(List.of(Signatures.of(action.set(), List.of(action))));
            return;
        }
        List<ActionSet> sets =
                parameters.actionSet() == null ? registry.sets() : List.of(registry.getSet(parameters.actionSet()));
        call.reply()
                .putList(sets.stream()
                        .map(set -> Signatures.of(set, registry.of(set, parameters.showHidden())))
                        .toList());
    }

    @Action(value = "Checks that an action set exists; all are always loaded", example = "{'actionSet': 'simple'}")
    void loadActionSet(SetName parameters, Call call) {
        registry.getSet(parameters.actionSet());
        call.reply().note("Added action set '" + parameters.actionSet() + "'.");
        call.reply().put("actionset", parameters.actionSet());
    }

    @Action(value = "Says whether an action set is loaded", example = "{'actionSet': 'simple'}")
    void queryActionSet(SetName parameters, Call call) {
        call.reply()
                .put(
                        parameters.actionSet(),
                        registry.findSet(parameters.actionSet()).isPresent());
    }

    @Action(value = "Says which action or action set a name means", example = "{'name': 'summary'}")
    void queryName(AnyName parameters, Call call) {
        Optional<ActionSet> set = registry.findSet(parameters.name());
        if (set.isPresent()) {
            call.reply().put("actionSet", set.get().name());
        } else {
            ActionDefinition action = registry.get(parameters.name());
            call.reply().put("actionSet", action.set().name());
            call.reply().put("action", action.name());
        }
    }

    @Action("Lists the action sets")
    void actionSetInfo(SetInfo parameters, Call call) {
        List<ActionSet> sets = parameters.extensions().isEmpty()
                ? registry.sets()
                : parameters.extensions().stream().map(registry::getSet).toList();
        call.reply()
                .put(ResultTable.over(sets)
                        .text("actionset", ActionSet::name)
                        .text("label", ActionSet::label)
                        .integer("loaded", _ -> 1)
                        .text("extension", ActionSet::name)
                        .text("version", _ -> ServerStatus.VERSION)
                        .text("product_name", _ -> "caspian")
                        .text("user_defined", _ -> "false")
                        .build("setinfo", "Action set information"));
    }

    @Action(
            value = "Declares the parameters that tables have in all actions; running it only checks them",
            hidden = true)
    void casCommon(Common parameters, Call call) {
        // Binding the parameters is all that there is to do.
    }
}
