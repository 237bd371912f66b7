package dev.caspian.action.data;

import dev.caspian.api.table.TableVersion;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.scan.Accumulator;
import dev.caspian.engine.scan.Aggregation;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.Filter;
import dev.caspian.engine.scan.RowCount;
import dev.caspian.engine.scan.Scan;
import dev.caspian.engine.sort.AtPositions;
import dev.caspian.engine.sort.Collation;
import dev.caspian.engine.sort.FirstRows;
import dev.caspian.engine.sort.Ordering;
import dev.caspian.engine.sort.RadixSort;
import dev.caspian.engine.sort.RowBuffer;
import dev.caspian.grid.Grid;
import dev.caspian.grid.PlacedBlock;
import dev.caspian.language.where.Where;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An opened table with its filter and its choice of columns. Every scan goes through here, so none can forget them. */
public final class InputTable {
    private final Grid grid;
    private final TableVersion version;
    private final Schema schema;
    private final @Nullable Filter filter;
    private final List<PlacedBlock> blocks;
    private final List<Selected> vars;
    private final List<Selected> groupBy;
    private final Map<Integer, Column> shown = new HashMap<>();

    InputTable(Grid grid, TableVersion version, TableParam request, List<ColumnParam> attributes) {
        this.grid = grid;
        this.version = version;
        schema = new Schema(version.name(), version.manifest().columns());
        filter = request.where().isBlank() ? null : Where.compile(request.where(), schema);
        blocks = PlacedBlock.of(version.manifest());
        Stream.concat(request.vars().stream(), attributes.stream())
                .map(this::select)
                .forEach(column -> shown.put(column.position(), column.column()));
        vars = request.vars().isEmpty()
                ? IntStream.range(0, schema.columns().size()).mapToObj(this::at).toList()
                : request.vars().stream()
                        .map(column -> schema.position(column.name()))
                        .distinct()
                        .map(this::at)
                        .toList();
        groupBy = request.groupBy().stream().map(this::select).distinct().toList();
    }

    private Selected at(int position) {
        return new Selected(position, shown.getOrDefault(position, schema.column(position)));
    }

    private Selected select(ColumnParam requested) {
        Selected column = column(requested.name());
        return new Selected(column.position(), requested.applyTo(column.column()));
    }

    public String name() {
        return version.name();
    }

    /** All columns as they are stored. */
    public List<Column> stored() {
        return schema.columns();
    }

    /** Any column, whether or not {@code vars} has it. */
    public Selected column(String name) {
        return at(schema.position(name));
    }

    public List<Selected> vars() {
        return vars;
    }

    public List<Selected> groupBy() {
        return groupBy;
    }

    /** The columns that an action was asked for, or all of {@code vars} if it was asked for none. */
    public List<Selected> inputs(List<ColumnParam> requested) {
        if (requested.isEmpty()) {
            return vars;
        }
        Set<Integer> usable = Stream.concat(vars.stream(), groupBy.stream())
                .map(Selected::position)
                .collect(Collectors.toSet());
        List<Selected> inputs = requested.stream().map(this::select).distinct().toList();
        for (Selected input : inputs) {
            if (!usable.contains(input.position())) {
                throw ErrorCode.COLUMN_NOT_FOUND.error(
                        "The column '%s' is left out by table.vars. Add it there.", input.name());
            }
        }
        return inputs;
    }

    public <A extends Accumulator<A>> A scan(Aggregation<A> aggregation) {
        return grid.scan(blocks, new Scan<>(filter, aggregation));
    }

    public long storedRows() {
        return version.manifest().rows();
    }

    /** How many rows pass the filter. */
    public long count() {
        return filter == null ? storedRows() : scan(RowCount::new).rows();
    }

    /** Some of the rows that pass the filter, in an order: from the {@code skip}th on, and at most {@code most}. */
    public long[] positions(Ordering ordering, long skip, int most) {
        long end = Math.min(storedRows(), skip + most);
        if (end <= skip || (filter == null && ordering.keys().isEmpty())) {
            return LongStream.range(skip, end).toArray();
        }
        List<Column> columns = stored();
        int limit = Math.toIntExact(end);
        Scan<FirstRows> scan = new Scan<>(filter, () -> new FirstRows(columns, ordering, limit));
        if (!ordering.keys().isEmpty()) {
            // In a table that is sorted the other way, each block in turn would beat all before it.
            List<PlacedBlock> shuffled = new ArrayList<>(blocks);
            Collections.shuffle(shuffled, new SplittableRandom(0));
            return LongStream.of(grid.scan(shuffled, scan).positions())
                    .skip(skip)
                    .toArray();
        }
        FirstRows first = scan.aggregation().start();
        // In load order the first blocks usually have enough rows, so the scan goes on in growing steps.
        for (int from = 0, step = 1; from < blocks.size() && first.rows() < limit; from += step, step *= 4) {
            first.merge(grid.scan(blocks.subList(from, Math.min(blocks.size(), from + step)), scan));
        }
        return LongStream.of(first.positions()).skip(skip).toArray();
    }

    /** The rows at positions that {@link #positions} gave, in that order. */
    public Block rows(long[] positions, List<Selected> columns) {
        int[] byPosition = IntStream.range(0, positions.length).toArray();
        long[] sorted = positions.clone();
        RadixSort.sort(sorted, byPosition, 0, sorted.length);
        AtPositions wanted = new AtPositions(sorted);
        List<Column> table = stored();
        int[] copied = Selected.positions(columns);
        Block found = grid.scan(
                        blocks.stream()
                                .filter(block -> wanted.touches(
                                        block.firstRow(), block.ref().rows()))
                                .toList(),
                        new Scan<>(wanted, () -> new RowBuffer(table, copied)))
                .toBlock();
        int[] ascending = new Ordering(List.of(new Ordering.Key(copied.length, false)), Collation.MVA).sort(found);
        int[] order = new int[positions.length];
        for (int i = 0; i < order.length; i++) {
            order[byPosition[i]] = ascending[i];
        }
        return Block.of(found.chunks().subList(0, copied.length)).take(order);
    }
}
