package dev.caspian.grid;

import static java.util.Objects.requireNonNull;

import com.hazelcast.nio.ObjectDataInput;
import com.hazelcast.nio.ObjectDataOutput;
import com.hazelcast.nio.serialization.StreamSerializer;
import dev.caspian.engine.column.Dictionary;
import dev.caspian.engine.column.StoredChunk;
import dev.caspian.engine.scan.Block;
import java.io.IOException;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/** Sends a block to another member. A dictionary travels on its own, so a coded chunk carries only its id. */
record BlockSerializer(LocalStore store) implements StreamSerializer<Block> {
    @Override
    public int getTypeId() {
        return 1;
    }

    @Override
    public void write(ObjectDataOutput out, Block block) throws IOException {
        store.countSerialisedBlock();
        out.writeInt(block.rows());
        out.writeObject(block.stored().stream()
                .map(chunk -> withHandle(chunk, Dictionary::new))
                .toArray(StoredChunk[]::new));
    }

    @Override
    public Block read(ObjectDataInput in) throws IOException {
        int rows = in.readInt();
        return new Block(
                0,
                rows,
                Stream.of(requireNonNull(in.<StoredChunk[]>readObject()))
                        .map(chunk -> withHandle(chunk, store::dictionary))
                        .toList());
    }

    private static StoredChunk withHandle(StoredChunk chunk, Function<UUID, Dictionary> handles) {
        Dictionary dictionary = chunk.dictionary();
        return dictionary == null ? chunk : chunk.withDictionary(handles.apply(dictionary.id()));
    }
}
