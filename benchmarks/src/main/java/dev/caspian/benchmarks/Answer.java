package dev.caspian.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A result in a form that engines can agree on: the numbers of all rows that have the same text, in row order. */
final class Answer {
    private static final double TOLERANCE = 1e-7;

    private final Map<String, List<Double>> numbers = new HashMap<>();

    /** Takes a row of strings, numbers and nulls. */
    void add(List<? extends @Nullable Object> row) {
        StringJoiner key = new StringJoiner("|");
        List<Double> values = new ArrayList<>();
        for (Object cell : row) {
            switch (cell) {
                case null -> values.add(Double.NaN);
                case Number number -> values.add(number.doubleValue());
                default -> key.add(cell.toString());
            }
        }
        numbers.computeIfAbsent(key.toString(), _ -> new ArrayList<>()).addAll(values);
    }

    void add(Stream<JsonNode> row) {
        add(row.<@Nullable Object>map(
                        cell -> cell.isNull() ? null : cell.isNumber() ? cell.doubleValue() : cell.asString())
                .toList());
    }

    /** The first way in which the two differ. An empty answer agrees with nothing. */
    Optional<String> difference(Answer other) {
        if (numbers.isEmpty() || !numbers.keySet().equals(other.numbers.keySet())) {
            return Optional.of(numbers.size() + " groups against " + other.numbers.size() + ", or other keys");
        }
        return numbers.entrySet().stream()
                .filter(group -> !agree(group.getValue(), requireNonNull(other.numbers.get(group.getKey()))))
                .map(group -> group + " against " + other.numbers.get(group.getKey()))
                .findFirst();
    }

    private static boolean agree(List<Double> ours, List<Double> theirs) {
        return ours.size() == theirs.size()
                && IntStream.range(0, ours.size()).allMatch(i -> agree(ours.get(i), theirs.get(i)));
    }

    private static boolean agree(double ours, double theirs) {
        return Double.isNaN(ours)
                ? Double.isNaN(theirs)
                : Math.abs(ours - theirs) <= TOLERANCE * Math.max(1, Math.abs(theirs));
    }
}
