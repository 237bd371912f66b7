package dev.caspian.action.parameter;

import dev.caspian.action.parameter.Shape.Field;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Binds JSON to a parameter record, with the shorthands and conversions that CAS clients rely on. */
public final class Binder {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");

    private Binder() {}

    /** @param path the value's name in messages; empty for all of an action's parameters */
    public static Object bind(Shape shape, JsonNode value, String path) {
        return switch (shape) {
            case Shape.Any _ -> value;
            case Shape.Structure structure -> structure(structure, value, path);
            case Shape.Many many -> many(many, value, path);
            case Shape.Choice choice -> choice(choice, (String) scalar(Shape.Scalar.STRING, value, path), path);
            case Shape.Scalar scalar -> scalar(scalar, value, path);
        };
    }

    private static Object structure(Shape.Structure structure, JsonNode value, String path) {
        List<Field> fields = structure.fields();
        Map<String, JsonNode> given = new HashMap<>();
        if (value.isString() && !fields.isEmpty()) {
            given.put(fields.getFirst().name(), value);
        } else if (value.isObject() || (value.isArray() && value.isEmpty())) {
            value.properties().forEach(member -> accept(structure, member.getKey(), member.getValue(), path, given));
        } else {
            throw wrongType(value, "parameter list", path);
        }
        Object[] arguments = fields.stream()
                .map(field -> field(field, given.get(field.name()), join(path, field.name())))
                .toArray();
        return BeanUtils.instantiateClass(structure.constructor(), arguments);
    }

    private static void accept(
            Shape.Structure structure, String name, JsonNode value, String path, Map<String, JsonNode> given) {
        Optional<Field> field = structure.fields().stream()
                .filter(candidate -> candidate.name().equalsIgnoreCase(name)
                        || Stream.of(candidate.param().alias()).anyMatch(name::equalsIgnoreCase))
                .findFirst();
        if (field.isPresent()) {
            JsonNode earlier = value.isNull() ? null : given.put(field.get().name(), value);
            if (earlier != null && !earlier.equals(value)) {
                throw ErrorCode.PARAMETER_PARSE_ERROR.error(
                        "The parameter '%s' is given twice. Give it once.",
                        join(path, field.get().name()));
            }
        } else if (structure.refused().stream().anyMatch(name::equalsIgnoreCase)) {
            if (!isOff(value)) {
                throw ErrorCode.NOT_IMPLEMENTED.error(
                        "The parameter '%s' is not implemented, and ignoring it could change the result. Leave it out.",
                        join(path, name));
            }
        } else if (structure.ignored().stream().noneMatch(name::equalsIgnoreCase)) {
            List<String> known = structure.fields().stream().map(Field::name).toList();
            throw ErrorCode.PARAMETER_PARSE_ERROR.error(
                    "The parameter '%s' is not recognized.%s",
                    join(path, Hints.shorten(name)), known.isEmpty() ? " Leave it out." : Hints.suggest(name, known));
        }
    }

    private static boolean isOff(JsonNode value) {
        return value.isContainer()
                ? value.valueStream()
                        .allMatch(item -> value.isArray()
                                && item.isString()
                                && item.asString().isBlank())
                : value.isNull() || value.asString().strip().matches("(?i)|false|0|0\\.0");
    }

    private static @Nullable Object field(Field field, @Nullable JsonNode given, String path) {
        if (given == null && field.required()) {
            throw ErrorCode.PARAMETER_PARSE_ERROR.error(
                    "The parameter '%s' is required: %s.", path, field.param().value());
        }
        JsonNode value = given != null
                ? given
                : field.fallback() != null ? NODES.stringNode(field.fallback()) : NODES.arrayNode();
        if (given == null && field.nullable()) {
            return null;
        }
        Object bound = bind(field.shape(), value, path);
        Param param = field.param();
        if (bound instanceof Number number
                && (number.doubleValue() < param.min() || number.doubleValue() > param.max())) {
            boolean low = number.doubleValue() < param.min();
            throw ErrorCode.PARAMETER_PARSE_ERROR.error(
                    "The parameter '%s' is %s, but must be at %s %d.",
                    path, number, low ? "least" : "most", low ? param.min() : param.max());
        }
        return bound;
    }

    private static Object many(Shape.Many many, JsonNode value, String path) {
        boolean numbered = value.isObject() && isNumbered(value);
        boolean keyed = many.keyed()
                && value.isObject()
                && !numbered
                && value.valueStream().allMatch(JsonNode::isContainer);
        List<JsonNode> items;
        if (keyed) {
            String key = ((Shape.Structure) many.item()).fields().getFirst().name();
            items = value.propertyStream()
                    .map(member -> withKey(member.getValue(), key, member.getKey()))
                    .toList();
        } else if (numbered) {
            items = value.propertyStream()
                    .sorted(Comparator.comparing(member -> Integer.valueOf(member.getKey())))
                    .map(Map.Entry::getValue)
                    .toList();
        } else {
            items = value.isArray() ? List.copyOf(value.values()) : List.of(value);
        }
        List<Object> bound = IntStream.range(0, items.size())
                .mapToObj(i -> bind(many.item(), items.get(i), path + "[" + (i + 1) + "]"))
                .toList();
        return many.keyed() ? new Keyed<>(bound, keyed) : bound;
    }

    /** Whether the keys are 0, 1, 2 and so on, which is another way to write a list. */
    private static boolean isNumbered(JsonNode map) {
        return IntStream.range(0, map.size()).allMatch(index -> map.has(String.valueOf(index)));
    }

    private static JsonNode withKey(JsonNode item, String field, String key) {
        if (item.isArray() && !item.isEmpty()) {
            return item;
        }
        ObjectNode copy = NODES.objectNode().put(field, key);
        item.properties()
                .forEach(member -> copy.set(
                        copy.has(member.getKey()) ? member.getKey().toUpperCase(Locale.ROOT) : member.getKey(),
                        member.getValue()));
        return copy;
    }

    private static Object choice(Shape.Choice choice, String name, String path) {
        return choice.values().stream()
                .filter(value -> value.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> ErrorCode.PARAMETER_PARSE_ERROR.error(
                        "'%s' is not a value of the parameter '%s'.%s",
                        Hints.shorten(name), path, Hints.suggest(name, choice.names())));
    }

    private static Object scalar(Shape.Scalar scalar, JsonNode given, String path) {
        JsonNode value = given.isArray() && given.size() == 1 ? given.get(0) : given;
        String text = value.isContainer() || value.isNull() ? null : value.asString();
        Object converted = text == null
                ? null
                : switch (scalar) {
                    case STRING -> value.isBoolean() ? null : checkText(text, path);
                    case BOOLEAN ->
                        text.matches("(?i)true|1|1\\.0")
                                ? Boolean.TRUE
                                : text.matches("(?i)false|0|0\\.0") ? Boolean.FALSE : null;
                    case INT32, INT64, DOUBLE ->
                        text.length() < 400 && NUMBER.matcher(text.strip()).matches()
                                ? number(scalar, new BigDecimal(text.strip()))
                                : null;
                };
        if (converted == null) {
            throw wrongType(given, scalar.name().toLowerCase(Locale.ROOT), path);
        }
        return converted;
    }

    private static String checkText(String text, String path) {
        if (text.contains("\0")) {
            throw ErrorCode.PARAMETER_PARSE_ERROR.error("The parameter '%s' holds a NUL character. Remove it.", path);
        }
        if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
            throw ErrorCode.PARAMETER_PARSE_ERROR.error(
                    "The parameter '%s' holds half of a character. Send it as UTF-8.", path);
        }
        return text;
    }

    private static @Nullable Object number(Shape.Scalar scalar, BigDecimal number) {
        try {
            return switch (scalar) {
                case INT32 -> Integer.valueOf(number.intValueExact());
                case INT64 -> Long.valueOf(number.longValueExact());
                default -> Double.valueOf(number.doubleValue());
            };
        } catch (ArithmeticException e) {
            return null;
        }
    }

    private static CaspianException wrongType(JsonNode value, String wanted, String path) {
        String actual = value.isContainer()
                ? "parameter list"
                : value.isIntegralNumber()
                        ? "int64"
                        : value.isNumber()
                                ? "double"
                                : value.isBoolean() ? "boolean" : value.isNull() ? "nil" : "string";
        return ErrorCode.PARAMETER_TYPE_PARSE_ERROR.error(
                "An attempt was made to convert parameter '%s' from %s to %s, but the conversion failed.",
                path, actual, wanted);
    }

    private static String join(String path, String name) {
        return path.isEmpty() ? name : path + "." + name;
    }
}
