package dev.caspian.action.registry;

import static java.util.Objects.requireNonNull;

import dev.caspian.action.parameter.Binder;
import dev.caspian.action.parameter.Shape;
import java.lang.reflect.Method;
import org.springframework.util.ReflectionUtils;
import tools.jackson.databind.JsonNode;

/** An action, with all that is known of it. */
public record ActionDefinition(ActionSet set, Action about, Shape parameters, Object component, Method method) {
    private record NoParameters() {}

    static ActionDefinition of(Object component, Method method) {
        ReflectionUtils.makeAccessible(method);
        return new ActionDefinition(
                requireNonNull(method.getDeclaringClass().getPackage().getAnnotation(ActionSet.class)),
                requireNonNull(method.getAnnotation(Action.class)),
                Shape.of(method.getParameterCount() == 1 ? NoParameters.class : method.getParameterTypes()[0]),
                component,
                method);
    }

    public String name() {
        return method.getName();
    }

    public String qualifiedName() {
        return set.name() + "." + name();
    }

    /** As real JSON. */
    public String example() {
        return about.example().replace('"', '\0').replace('\'', '"').replace('\0', '\'');
    }

    public void run(JsonNode given, Call call) {
        Object bound = Binder.bind(parameters, given, "");
        ReflectionUtils.invokeMethod(
                method, component, method.getParameterCount() == 1 ? new Object[] {call} : new Object[] {bound, call});
    }
}
