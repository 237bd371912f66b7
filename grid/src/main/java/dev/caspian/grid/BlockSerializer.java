package dev.caspian.grid;

import static java.util.Objects.requireNonNull;

import com.hazelcast.nio.ObjectDataInput;
import com.hazelcast.nio.ObjectDataOutput;
import com.hazelcast.nio.serialization.StreamSerializer;
import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.CodedTexts;
import dev.caspian.engine.column.Codes;
import dev.caspian.engine.column.Dictionary;
import dev.caspian.engine.scan.Block;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Sends a block to another member. A dictionary travels on its own, so a coded chunk carries only its id. */
record BlockSerializer(LocalStore store) implements StreamSerializer<Block> {
    @Override
    public int getTypeId() {
        return 1;
    }

    @Override
    public void write(ObjectDataOutput out, Block block) throws IOException {
        store.countSerialisedBlock();
        out.writeInt(block.chunks().size());
        for (Chunk chunk : block.chunks()) {
            if (chunk instanceof CodedTexts(Codes codes, Dictionary dictionary)) {
                out.writeObject(codes);
                out.writeObject(dictionary.id());
            } else {
                out.writeObject(chunk);
            }
        }
    }

    @Override
    public Block read(ObjectDataInput in) throws IOException {
        List<Chunk> chunks = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            Object read = in.readObject();
            chunks.add(
                    read instanceof Codes codes
                            ? new CodedTexts(codes, store.dictionary(requireNonNull(in.<UUID>readObject())))
                            : (Chunk) read);
        }
        return Block.of(chunks);
    }
}
