package dev.caspian.engine.scan;

import java.io.Serial;
import java.util.List;

/** Several aggregations in one pass over the rows. */
public final class Together<A extends Accumulator<A>> implements Accumulator<Together<A>> {
    @Serial
    private static final long serialVersionUID = 1;

    private final List<A> parts;

    private Together(List<A> parts) {
        this.parts = parts;
    }

    public static <A extends Accumulator<A>> Aggregation<Together<A>> of(List<Aggregation<A>> aggregations) {
        List<Aggregation<A>> copy = List.copyOf(aggregations);
        return () -> new Together<>(copy.stream().map(Aggregation::start).toList());
    }

    public List<A> parts() {
        return parts;
    }

    @Override
    public void add(Batch batch) {
        for (A part : parts) {
            part.add(batch);
        }
    }

    @Override
    public void finish() {
        parts.forEach(Accumulator::finish);
    }

    @Override
    public void merge(Together<A> other) {
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).merge(other.parts.get(i));
        }
    }
}
