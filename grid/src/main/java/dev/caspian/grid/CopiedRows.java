package dev.caspian.grid;

import static java.util.Objects.requireNonNull;

import dev.caspian.engine.encode.Producer;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.BlockReader;
import dev.caspian.engine.scan.Filter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts of a table that is a copy of some rows and columns of another: one part for each block. */
record CopiedRows(List<PlacedBlock> blocks, @Nullable Filter filter, int[] columns)
        implements WriteTask.Parts<Integer> {
    @Override
    public Optional<Supplier<Producer.Worker<Integer>>> prepare(LocalMember member, List<Integer> parts) {
        Map<PlacedBlock, Block> pinned =
                member.pin(parts.stream().map(blocks::get).toList());
        if (pinned.size() < parts.size()) {
            return Optional.empty();
        }
        return Optional.of(() -> {
            BlockReader reader = new BlockReader(filter);
            return (part, out) -> {
                reader.read(requireNonNull(pinned.get(blocks.get(part))), batch -> out.add(batch, columns));
                return part;
            };
        });
    }
}
