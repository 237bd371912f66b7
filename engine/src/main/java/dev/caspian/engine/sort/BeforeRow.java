package dev.caspian.engine.sort;

import dev.caspian.engine.scan.Batch;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.Filter;
import dev.caspian.engine.scan.RowMask;

/**
 * Selects the rows that come before a given one in an order.
 *
 * @param row its keys, and then its position
 */
public record BeforeRow(Ordering ordering, Block row) implements Filter {
    @Override
    public Selector start() {
        Race race = new Race(ordering);
        Batch rows = new Batch();
        return (block, mask) -> {
            long[] ahead = new long[mask.length];
            rows.forSelected(block, mask, batch -> {
                Batch winners = race.beating(batch, row);
                for (int i = 0; i < winners.size(); i++) {
                    RowMask.set(ahead, winners.row(i));
                }
            });
            System.arraycopy(ahead, 0, mask, 0, mask.length);
        };
    }
}
