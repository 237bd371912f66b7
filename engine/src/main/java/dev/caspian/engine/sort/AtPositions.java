package dev.caspian.engine.sort;

import dev.caspian.engine.scan.Filter;
import dev.caspian.engine.scan.RowMask;
import java.util.Arrays;

/** Selects the rows at the given positions of the table, which ascend. */
public record AtPositions(long[] positions) implements Filter {
    /** Whether any of the positions is among these rows. */
    public boolean touches(long firstRow, int rows) {
        int index = firstIndexFrom(firstRow);
        return index < positions.length && positions[index] < firstRow + rows;
    }

    private int firstIndexFrom(long position) {
        int found = Arrays.binarySearch(positions, position);
        return found >= 0 ? found : -found - 1;
    }

    @Override
    public Selector start() {
        return (block, mask) -> {
            long[] wanted = new long[mask.length];
            int end = firstIndexFrom(block.firstRow() + block.rows());
            for (int index = firstIndexFrom(block.firstRow()); index < end; index++) {
                int row = (int) (positions[index] - block.firstRow());
                RowMask.set(wanted, row);
            }
            for (int word = 0; word < mask.length; word++) {
                mask[word] &= wanted[word];
            }
        };
    }
}
