package dev.caspian.action.parameter;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.util.ClassUtils;
import tools.jackson.databind.JsonNode;

/** The type of a parameter. */
public sealed interface Shape {
    enum Scalar implements Shape {
        STRING,
        BOOLEAN,
        INT32,
        INT64,
        DOUBLE
    }

    record Choice(List<Enum<?>> values) implements Shape {
        public List<String> names() {
            return values.stream().map(Enum::name).toList();
        }
    }

    record Many(Shape item, boolean keyed) implements Shape {}

    /** A string stands for a structure with only its first field. */
    record Structure(Constructor<?> constructor, List<Field> fields, List<String> refused, List<String> ignored)
            implements Shape {}

    /** Whatever was sent, as it was sent. */
    record Any() implements Shape {}

    record Field(String name, Shape shape, Param param, boolean nullable) {
        public @Nullable String fallback() {
            return param.fallback().equals(Param.NO_FALLBACK) ? null : param.fallback();
        }

        public boolean required() {
            return !nullable && fallback() == null && !(shape instanceof Many);
        }
    }

    static Shape of(Type type) {
        if (type instanceof ParameterizedType generic) {
            return new Many(of(generic.getActualTypeArguments()[0]), generic.getRawType() == Keyed.class);
        }
        Class<?> plain = ClassUtils.resolvePrimitiveIfNecessary((Class<?>) type);
        if (plain.isEnum()) {
            return new Choice(Stream.of(plain.getEnumConstants())
                    .<Enum<?>>map(value -> (Enum<?>) value)
                    .toList());
        }
        if (plain.isRecord()) {
            return structure(plain);
        }
        Map<Class<?>, Shape> simple = Map.of(
                String.class, Scalar.STRING,
                Boolean.class, Scalar.BOOLEAN,
                Integer.class, Scalar.INT32,
                Long.class, Scalar.INT64,
                Double.class, Scalar.DOUBLE,
                JsonNode.class, new Any());
        return requireNonNull(simple.get(plain), () -> "not a parameter type: " + type);
    }

    private static Structure structure(Class<?> type) {
        List<Field> fields = Stream.of(type.getRecordComponents())
                .map(component -> new Field(
                        component.getName(),
                        of(component.getGenericType()),
                        requireNonNull(component.getAnnotation(Param.class), () -> "no @Param on " + component),
                        component.getAnnotatedType().isAnnotationPresent(Nullable.class)))
                .toList();
        Constructor<?> constructor = BeanUtils.getResolvableConstructor(type);
        OtherParams others = type.getAnnotation(OtherParams.class);
        return new Structure(
                constructor,
                fields,
                others == null ? List.of() : List.of(others.refused()),
                others == null ? List.of() : List.of(others.ignored()));
    }
}
