package dev.caspian.action.registry;

import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.stereotype.Component;

/** Collects the actions as Spring makes their components. Every action set is always loaded. */
@Component
public class ActionRegistry implements BeanPostProcessor {
    private final Map<String, ActionDefinition> actions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    @Override
    public Object postProcessAfterInitialization(Object bean, String beanName) {
        if (bean.getClass().getPackageName().startsWith("dev.caspian.action.")) {
            Stream.of(bean.getClass().getDeclaredMethods())
                    .filter(method -> method.isAnnotationPresent(Action.class))
                    .map(method -> ActionDefinition.of(bean, method))
                    .forEach(action -> actions.put(action.qualifiedName(), action));
        }
        return bean;
    }

    /** In the order of their qualified names. */
    public List<ActionDefinition> all() {
        return List.copyOf(actions.values());
    }

    public List<ActionSet> sets() {
        return actions.values().stream().map(ActionDefinition::set).distinct().toList();
    }

    public List<ActionDefinition> of(ActionSet set, boolean withHidden) {
        return actions.values().stream()
                .filter(action -> action.set().equals(set)
                        && (withHidden || !action.about().hidden()))
                .toList();
    }

    /** By name in any letter case, with or without its set. */
    public Optional<ActionDefinition> find(String name) {
        return Optional.ofNullable(actions.get(name))
                .or(() -> actions.values().stream()
                        .filter(action -> action.name().equalsIgnoreCase(name))
                        .findFirst());
    }

    public ActionDefinition get(String name) {
        return find(name).orElseThrow(() -> {
            Collection<String> known = name.contains(".")
                    ? actions.keySet()
                    : actions.values().stream().map(ActionDefinition::name).toList();
            return ErrorCode.ACTION_NOT_FOUND.error(
                    "Action '%s' was not found.\n%s",
                    Hints.shorten(name), Hints.suggest(name, known).strip());
        });
    }

    public Optional<ActionSet> findSet(String name) {
        return sets().stream().filter(set -> set.name().equalsIgnoreCase(name)).findFirst();
    }

    public ActionSet getSet(String name) {
        return findSet(name)
                .orElseThrow(() -> ErrorCode.ACTION_NOT_FOUND.error(
                        "Action set '%s' was not found.%s",
                        Hints.shorten(name),
                        Hints.suggest(name, sets().stream().map(ActionSet::name).toList())));
    }
}
