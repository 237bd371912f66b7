package dev.caspian.grid;

import com.hazelcast.nio.ObjectDataInput;
import com.hazelcast.nio.ObjectDataOutput;
import com.hazelcast.nio.serialization.DataSerializable;
import com.hazelcast.partition.PartitionAware;
import dev.caspian.engine.table.BlockRef;
import java.io.IOException;

/** A block's key in its segment's map. The slot alone decides the partition. */
final class BlockKey implements PartitionAware<Integer>, DataSerializable {
    private int slot;
    private long id;

    BlockKey() {}

    BlockKey(BlockRef block) {
        slot = block.slot();
        id = block.id();
    }

    long id() {
        return id;
    }

    @Override
    public Integer getPartitionKey() {
        return slot;
    }

    @Override
    public void writeData(ObjectDataOutput out) throws IOException {
        out.writeInt(slot);
        out.writeLong(id);
    }

    @Override
    public void readData(ObjectDataInput in) throws IOException {
        slot = in.readInt();
        id = in.readLong();
    }
}
