package dev.caspian.language.function;

import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A function of the library: a public static method of one of its classes, over doubles and strings. Optional arguments
 * are overloads or a variable arity.
 */
public record SasFunction(String name, Method method) {
    private static final Map<String, List<SasFunction>> LIBRARY = Stream.of(
                    NumberFunctions.class, TextFunctions.class, DateFunctions.class)
            .flatMap(library -> Stream.of(library.getDeclaredMethods()))
            .filter(method -> Modifier.isPublic(method.getModifiers()))
            // A trailing underscore gets a name past Java's keywords.
            .map(method -> new SasFunction(method.getName().replace("_", "").toUpperCase(Locale.ROOT), method))
            .collect(Collectors.groupingBy(SasFunction::name, TreeMap::new, Collectors.toList()));

    /** The overloads of a name in any letter case. */
    public static List<SasFunction> named(String name) {
        List<SasFunction> overloads = LIBRARY.get(name.toUpperCase(Locale.ROOT));
        if (overloads == null) {
            throw ErrorCode.BAD_EXPRESSION.error(
                    "The function '%s' is not known.%s", Hints.shorten(name), Hints.suggest(name, LIBRARY.keySet()));
        }
        return overloads;
    }

    public boolean takes(int arguments) {
        return method.isVarArgs()
                ? arguments >= method.getParameterCount() && arguments <= 100
                : arguments == method.getParameterCount();
    }

    public boolean takesText(int argument) {
        Class<?> type = method.getParameterTypes()[Math.min(argument, method.getParameterCount() - 1)];
        return type == String.class || type == String[].class;
    }

    public boolean returnsText() {
        return method.getReturnType() == String.class;
    }

    /** A handle that takes this many arguments as one array of objects. */
    public MethodHandle handle(int arguments) {
        try {
            return MethodHandles.lookup()
                    .unreflect(method)
                    .asType(MethodType.genericMethodType(arguments))
                    .asSpreader(Object[].class, arguments);
        } catch (IllegalAccessException e) {
            throw new LinkageError(name, e);
        }
    }
}
