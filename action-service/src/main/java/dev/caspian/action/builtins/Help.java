package dev.caspian.action.builtins;

import dev.caspian.action.parameter.Param;
import dev.caspian.action.parameter.Shape;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.ActionDefinition;
import dev.caspian.action.registry.ActionRegistry;
import dev.caspian.action.registry.ActionSet;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.Reply;
import dev.caspian.action.result.ResultTable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class Help {
    record Parameters(
            @Param("the action to explain") @Nullable String action,

            @Param("the action set to list; all if absent") @Nullable
            String actionSet,

            @Param(value = "whether the log explains nested parameters too", fallback = "true")
            boolean verbose,

            @Param(value = "whether to include hidden actions", fallback = "false")
            boolean showHidden) {}

    private final ActionRegistry registry;

    Help(ActionRegistry registry) {
        this.registry = registry;
    }

    @Action(value = "Lists actions, or explains the parameters of one", example = "{'action': 'simple.summary'}")
    void help(Parameters parameters, Call call) {
        Reply reply = call.reply();
        if (parameters.action() != null) {
            ActionDefinition action = registry.get(parameters.action());
            reply.note("Information for action '" + action.qualifiedName() + "':");
            reply.note(action.about().value() + ".");
            explain(action.parameters(), "   ", parameters.verbose(), reply);
            reply.put(table(action.name(), List.of(action)));
            return;
        }
        List<ActionSet> sets =
                parameters.actionSet() == null ? registry.sets() : List.of(registry.getSet(parameters.actionSet()));
        reply.note(
                parameters.actionSet() == null
                        ? "Available Action Sets and Actions:"
                        : "Information for action set '" + sets.getFirst().name() + "':");
        for (ActionSet set : sets) {
            List<ActionDefinition> actions = registry.of(set, parameters.showHidden());
            reply.note("   " + set.name());
            actions.forEach(action ->
                    reply.note("      " + action.name() + " - " + action.about().value()));
            reply.put(table(set.name(), actions));
        }
    }

    @Action(value = "Another name for help", example = "{'actionSet': 'simple'}")
    void listActions(Parameters parameters, Call call) {
        help(parameters, call);
    }

    private static void explain(Shape shape, String indent, boolean nested, Reply reply) {
        if (shape instanceof Shape.Structure structure) {
            for (Shape.Field field : structure.fields()) {
                Shape item = field.shape() instanceof Shape.Many many ? many.item() : field.shape();
                String fallback = field.fallback() == null || field.fallback().isEmpty() ? "" : "=" + field.fallback();
                String choices =
                        item instanceof Shape.Choice choice ? " (" + String.join(", ", choice.names()) + ")" : "";
                reply.note(indent + Signatures.typeName(field.shape()) + " " + field.name() + fallback
                        + (field.required() ? " (required)" : "") + ": "
                        + field.param().value() + choices);
                if (nested) {
                    explain(item, indent + "   ", true, reply);
                }
            }
        }
    }

    private static ResultTable table(String name, List<ActionDefinition> actions) {
        return ResultTable.over(actions)
                .text("name", "Name", 64, ActionDefinition::name)
                .text(
                        "description",
                        "Description",
                        256,
                        action -> action.about().value())
                .build(name, "Actions");
    }
}
