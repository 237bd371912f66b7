package dev.caspian.grid;

import static java.util.Objects.requireNonNull;

import com.hazelcast.map.EntryProcessor;
import com.hazelcast.nio.ObjectDataInput;
import com.hazelcast.nio.ObjectDataOutput;
import com.hazelcast.nio.serialization.DataSerializable;
import java.io.IOException;
import java.io.Serial;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stores a value by reference. Unlike {@code set}, it serialises only for a backup or an owner on another member. */
final class Store implements EntryProcessor<Object, Object, @Nullable Void>, DataSerializable {
    @Serial
    private static final long serialVersionUID = 1;

    private @Nullable Object value;

    Store() {}

    Store(Object value) {
        this.value = value;
    }

    @Override
    public @Nullable Void process(Map.Entry<Object, Object> entry) {
        entry.setValue(requireNonNull(value));
        return null;
    }

    @Override
    public void writeData(ObjectDataOutput out) throws IOException {
        out.writeObject(value);
    }

    @Override
    public void readData(ObjectDataInput in) throws IOException {
        value = in.readObject();
    }
}
