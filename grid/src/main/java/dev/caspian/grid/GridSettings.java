package dev.caspian.grid;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.caspian.engine.scan.Block;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/**
 * How a member runs.
 *
 * @param port the first port to try, or 0 for a member that stays alone and accepts no connection
 * @param peers addresses at which other members may be found
 * @param memoryBudget the bytes that tables may take on this member
 * @param blockRows the rows that a block should have, roughly
 * @param durableFolder where durable blocks are kept; the same folder for every member
 * @param holdsData false for a member that only sends tasks
 */
public record GridSettings(
        String clusterName,
        String host,
        int port,
        List<String> peers,
        long memoryBudget,
        int blockRows,
        Path durableFolder,
        boolean holdsData) {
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
                durableFolder,
                true);
    }

    /** The same member, as one of several. The name keeps the grids of two homes apart. */
    public GridSettings joining(String address, int firstPort, List<String> others, boolean worker) {
        String name =
                "caspian-" + UUID.nameUUIDFromBytes(durableFolder.toString().getBytes(UTF_8));
        return new GridSettings(name, address, firstPort, others, memoryBudget, blockRows, durableFolder, worker);
    }

    public GridSettings withBlockRows(int rows) {
        return new GridSettings(clusterName, host, port, peers, memoryBudget, rows, durableFolder, holdsData);
    }

    boolean isAlone() {
        return port == 0;
    }
}
