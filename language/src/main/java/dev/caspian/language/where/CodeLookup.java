package dev.caspian.language.where;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.CodedTexts;
import dev.caspian.engine.column.Codes;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.column.ScaledNumbers;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.scan.Batch;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.Filter;
import dev.caspian.engine.scan.RowMask;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Tests a condition on one column once for each of its codes, and then only looks the rows' codes up. */
final class CodeLookup implements Filter.Selector {
    /** Up to this many runs of passing codes are faster to compare with than to look up. */
    private static final int FEW_RUNS = 4;

    private final int column;
    private final Filter.Selector condition;
    private final Map<UUID, Optional<long[]>> passingByDictionary = new HashMap<>();
    private final Batch rows;

    CodeLookup(int column, Filter.Selector condition, Batch rows) {
        this.rows = rows;
        this.column = column;
        this.condition = condition;
    }

    @Override
    public void refine(Block block, long[] mask) {
        switch (block.chunk(column)) {
            case CodedTexts texts -> {
                Optional<long[]> passing =
                        passingByDictionary.computeIfAbsent(texts.dictionary().id(), _ -> test(texts.entries()));
                passing.ifPresentOrElse(
                        codes -> keep(block, texts.codes(), codes, mask), () -> condition.refine(block, mask));
            }
            case ScaledNumbers numbers
            when numbers.highestCode() < RowMask.count(mask) / 2 ->
                test(PlainNumbers.of(numbers.highestCode() + 1, numbers::valueOf))
                        .ifPresentOrElse(
                                codes -> keep(block, numbers.codes(), codes, mask),
                                () -> condition.refine(block, mask));
            default -> condition.refine(block, mask);
        }
    }

    /**
     * Gives nothing if the condition fails on some value. That may be the value of no row, or of one that a row filter
     * hides, so the failure must not be seen: the rows themselves are tested instead.
     */
    private Optional<long[]> test(Chunk valueOfCode) {
        long[] passing = RowMask.all(valueOfCode.rows());
        try {
            condition.refine(new Block(0, valueOfCode.rows(), Collections.nCopies(column + 1, valueOfCode)), passing);
            return Optional.of(passing);
        } catch (CaspianException _) {
            return Optional.empty();
        }
    }

    private void keep(Block block, Codes codes, long[] passing, long[] mask) {
        if (!keepRuns(codes, BitSet.valueOf(passing), mask)) {
            rows.forSelected(block, mask, batch -> {
                int[] found = batch.codes(codes);
                for (int i = 0; i < batch.size(); i++) {
                    RowMask.keepIf(mask, batch.row(i), (int) (passing[found[i] >>> 6] >>> found[i]) & 1);
                }
            });
        }
    }

    /** Returns false, and changes nothing, when there are too many runs. */
    private static boolean keepRuns(Codes codes, BitSet passing, long[] mask) {
        if (passing.cardinality() == passing.length() - passing.nextSetBit(0)) {
            codes.keepBetween(passing.nextSetBit(0), passing.length() - 1, mask);
            return true;
        }
        long[] kept = new long[mask.length];
        int runs = 0;
        for (int low = passing.nextSetBit(0); low >= 0; low = passing.nextSetBit(passing.nextClearBit(low))) {
            if (++runs > FEW_RUNS) {
                return false;
            }
            long[] inRun = mask.clone();
            codes.keepBetween(low, passing.nextClearBit(low) - 1, inRun);
            for (int word = 0; word < mask.length; word++) {
                kept[word] |= inRun[word];
            }
        }
        System.arraycopy(kept, 0, mask, 0, mask.length);
        return true;
    }
}
