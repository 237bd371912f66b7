package dev.caspian.grid;

import dev.caspian.engine.scan.Block;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** Works on the blocks that a member is thought to own, and says which of them it really had. */
record BlockTask<R>(Work<R> work, List<PlacedBlock> blocks) implements MemberTask<BlockTask.Done<R>> {
    interface Work<R> extends Serializable {
        R run(LocalMember member, Map<PlacedBlock, Block> blocks);
    }

    record Done<R>(List<PlacedBlock> blocks, R result) implements Serializable {}

    @Override
    public Done<R> run(LocalMember member) {
        Map<PlacedBlock, Block> pinned = member.pin(blocks);
        return new Done<>(List.copyOf(pinned.keySet()), work.run(member, pinned));
    }
}
