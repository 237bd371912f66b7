package dev.caspian.grid;

import dev.caspian.engine.scan.Accumulator;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.Scan;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** Scans the blocks that a member is thought to own, and says which of them it really had. */
record ScanTask<A extends Accumulator<A>>(Scan<A> scan, List<PlacedBlock> blocks)
        implements MemberTask<ScanTask.Done<A>> {
    record Done<A>(List<PlacedBlock> blocks, A partial) implements Serializable {}

    @Override
    public Done<A> run(LocalMember member) {
        Map<PlacedBlock, Block> pinned = member.pin(blocks);
        return new Done<>(List.copyOf(pinned.keySet()), scan.run(List.copyOf(pinned.values())));
    }
}
