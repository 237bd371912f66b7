package dev.caspian.engine.encode;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Codes;
import dev.caspian.engine.column.CompressedChunk;
import dev.caspian.engine.column.IndexedChunk;
import dev.caspian.engine.column.StoredChunk;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.sort.Ordering;
import java.util.List;
import java.util.stream.IntStream;

/** Puts chunks into the form in which their table keeps them. */
public final class Forms {
    private Forms() {}

    /** The first step, which leaves the columns that are to be indexed as they are. */
    public static Block compress(List<StoredChunk.Form> forms, Block block) {
        return apply(
                IntStream.range(0, forms.size())
                        .mapToObj(column -> forms.get(column) == StoredChunk.Form.INDEXED
                                ? block.stored().get(column).form()
                                : forms.get(column))
                        .toList(),
                block);
    }

    /** Both steps. An index on text can be made only once its dictionary is filled. */
    public static Block apply(List<StoredChunk.Form> forms, Block block) {
        return block.with(IntStream.range(0, forms.size())
                .mapToObj(column -> apply(forms.get(column), block.stored().get(column)))
                .toList());
    }

    private static StoredChunk apply(StoredChunk.Form form, StoredChunk stored) {
        if (stored.form() == form) {
            return stored;
        }
        Chunk chunk = stored.open();
        return switch (form) {
            case PLAIN -> chunk;
            case COMPRESSED -> CompressedChunk.of(chunk);
            case INDEXED -> {
                int[] ascending = Ordering.ascending(0).sort(Block.of(List.of(chunk)));
                yield new IndexedChunk(chunk, Codes.pack(ascending, ascending.length, ascending.length - 1));
            }
        };
    }
}
