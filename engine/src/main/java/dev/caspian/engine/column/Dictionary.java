package dev.caspian.engine.column;

import static java.util.Objects.requireNonNull;

import java.io.Serial;
import java.io.Serializable;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The distinct values that coded chunks point to. Chunks hold the handle before the values are known, because a writer
 * stores blocks while its dictionary still grows, and a member receives a chunk apart from its dictionary. It is filled
 * once, before any read.
 */
public final class Dictionary implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    private final UUID id;
    private volatile @Nullable PlainTexts values;
    private volatile @Nullable Boolean trimmed;

    public Dictionary(UUID id) {
        this.id = id;
    }

    public Dictionary(PlainTexts values) {
        this(UUID.randomUUID());
        fill(values);
    }

    public UUID id() {
        return id;
    }

    public void fill(PlainTexts filling) {
        values = filling;
    }

    public boolean isFilled() {
        return values != null;
    }

    public PlainTexts values() {
        return requireNonNull(values, "the dictionary is not filled");
    }

    /** Whether no value ends in a blank, so that different codes are different values to SAS too. */
    public boolean isTrimmed() {
        Boolean known = trimmed;
        if (known == null) {
            PlainTexts all = values();
            known = IntStream.range(0, all.rows()).allMatch(row -> all.trimmedEnd(row) == all.end(row));
            trimmed = known;
        }
        return known;
    }
}
