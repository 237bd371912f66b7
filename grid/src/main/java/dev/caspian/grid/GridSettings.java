package dev.caspian.grid;

import dev.caspian.engine.scan.Block;
import java.nio.file.Path;
import java.util.List;

/**
 * How a member runs.
 *
 * @param port the first port to try, or 0 for a member that stays alone and accepts no connection
 * @param peers addresses at which other members may be found
 * @param memoryBudget the bytes that tables may take on this member
 * @param blockRows the rows that a block should have, roughly
 * @param durableFolder where durable blocks are kept; the same folder for every member
 */
public record GridSettings(
        String clusterName,
        String host,
        int port,
        List<String> peers,
        long memoryBudget,
        int blockRows,
        Path durableFolder) {
    /** The rest of the heap is for running actions. */
    private static final double SHARE_OF_HEAP = 0.7;

    public static GridSettings alone(Path durableFolder) {
        return new GridSettings(
                "caspian",
                "127.0.0.1",
                0,
                List.of(),
                (long) (Runtime.getRuntime().maxMemory() * SHARE_OF_HEAP),
                Block.USUAL_ROWS,
                durableFolder);
    }

    boolean isAlone() {
        return port == 0;
    }
}
