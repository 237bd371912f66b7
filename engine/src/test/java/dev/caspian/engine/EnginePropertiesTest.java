package dev.caspian.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.ibm.icu.text.Collator;
import com.ibm.icu.util.ULocale;
import dev.caspian.engine.arrow.ArrowBlocks;
import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.CompressedChunk;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.SasTime;
import dev.caspian.engine.column.StoredChunk;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.encode.Forms;
import dev.caspian.engine.group.Grouped;
import dev.caspian.engine.group.Groups;
import dev.caspian.engine.scan.Batch;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.RowMask;
import dev.caspian.engine.scan.Scan;
import dev.caspian.engine.sort.Collation;
import dev.caspian.engine.sort.FirstRows;
import dev.caspian.engine.sort.Ordering;
import dev.caspian.engine.statistics.Description;
import dev.caspian.engine.statistics.DistinctValues;
import dev.caspian.engine.statistics.Moments;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The engine against plain, slow definitions of the same things, however the rows are cut up. */
class EnginePropertiesTest {
    static LongStream seeds() {
        return LongStream.range(0, 64);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void encodingKeepsEveryBit(long seed) {
        RandomTable table = new RandomTable(seed);
        List<Long> bits = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        for (Block block : table.blocks()) {
            new Batch().forAll(block, batch -> {
                DoubleStream.of(batch.numbers(0))
                        .limit(batch.size())
                        .mapToObj(Double::doubleToRawLongBits)
                        .forEach(bits::add);
                IntStream.range(0, batch.size()).mapToObj(batch.texts(2)::get).forEach(texts::add);
            });
        }
        assertThat(bits)
                .isEqualTo(DoubleStream.of(table.x)
                        .mapToObj(Double::doubleToRawLongBits)
                        .toList());
        assertThat(texts).isEqualTo(List.of(table.s));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void compressionKeepsEveryBit(long seed) {
        for (Block block : new RandomTable(seed).blocks()) {
            Block compressed = Forms.apply(Collections.nCopies(3, StoredChunk.Form.COMPRESSED), block);
            assertThat(compressed.stored()).allMatch(CompressedChunk.class::isInstance);
            assertThat(cells(compressed)).isEqualTo(cells(block));
        }
    }

    private static List<Object> cells(Block block) {
        return block.chunks().stream()
                .flatMap(chunk -> IntStream.range(0, chunk.rows())
                        .<Object>mapToObj(row -> chunk instanceof NumberChunk numbers
                                ? Double.doubleToRawLongBits(numbers.get(row))
                                : ((TextChunk) chunk).get(row)))
                .toList();
    }

    @Test
    void distinctTellsLongTextsApartByTheirLastByte() {
        List<String> texts = IntStream.of(1, 254, 255, 256, 40_000)
                .boxed()
                .flatMap(length -> Stream.of("a", "b", "a").map(last -> "x".repeat(length - 1) + last))
                .toList();
        DistinctValues values = DistinctValues.of(List.of(Column.text("s")), 0);
        new Batch().forAll(Block.of(List.of(PlainTexts.of(texts))), values::add);
        assertThat(values.count(true)).isEqualTo(10);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void arrowKeepsEveryBit(long seed, @TempDir Path folder) throws IOException {
        RandomTable table = new RandomTable(seed);
        for (Block block : table.blocks()) {
            Path file = folder.resolve(block.firstRow() + ".arrow");
            ArrowBlocks.write(block, file);
            Block read = ArrowBlocks.read(file).block();
            int from = (int) block.firstRow();
            assertThat(DoubleStream.of(((PlainNumbers) read.chunk(0)).values())
                            .mapToLong(Double::doubleToRawLongBits)
                            .toArray())
                    .isEqualTo(Arrays.stream(table.x, from, from + block.rows())
                            .mapToLong(Double::doubleToRawLongBits)
                            .toArray());
            assertThat(IntStream.range(0, read.rows())
                            .mapToObj(((TextChunk) read.chunk(2))::get)
                            .toList())
                    .isEqualTo(List.of(table.s).subList(from, from + block.rows()));
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void rangesSelectTheRightRows(long seed) {
        RandomTable table = new RandomTable(seed);
        for (Block block : table.blocks()) {
            NumberChunk chunk = (NumberChunk) block.chunk(0);
            IntToDoubleFunction value = row -> Missing.is(chunk.get(row)) ? Double.NEGATIVE_INFINITY : chunk.get(row);
            double low = value.applyAsDouble(table.random.nextInt(block.rows()));
            double high = Math.nextDown(value.applyAsDouble(table.random.nextInt(block.rows())));
            long[] mask = RowMask.all(block.rows());
            chunk.keepBetween(low, high, mask);
            assertThat(BitSet.valueOf(mask).stream().toArray())
                    .isEqualTo(IntStream.range(0, block.rows())
                            .filter(row -> value.applyAsDouble(row) >= low && value.applyAsDouble(row) <= high)
                            .toArray());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void momentsMatchTwoPasses(long seed) {
        RandomTable table = new RandomTable(seed);
        int[] keys = Arrays.copyOf(new int[] {1, 2}, (int) (seed / 8 % 3));
        Function<List<Object>, List<Object>> used = key -> key.subList(0, keys.length);
        Map<List<Object>, List<Double>> expected = IntStream.range(0, table.rows())
                .boxed()
                .collect(Collectors.groupingBy(
                        row -> used.apply(List.of(table.k[row], TextKeys.of(table.s[row]))),
                        Collectors.mapping(row -> table.x[row], Collectors.toList())));

        Grouped<Moments> grouped =
                table.aggregate(() -> new Grouped<>(RandomTable.COLUMNS, keys, new Moments(new int[] {1, 0})));

        Groups groups = grouped.groups();
        List<Chunk> values =
                IntStream.range(0, keys.length).mapToObj(groups::values).toList();
        for (int group = 0; group < groups.size(); group++) {
            if (grouped.state().rows(group) > 0) {
                List<Object> key = new ArrayList<>();
                for (Chunk chunk : values) {
                    int level = groups.level(group, key.size());
                    key.add(
                            chunk instanceof NumberChunk numbers
                                    ? (Object) numbers.get(level)
                                    : ((TextChunk) chunk).get(level));
                }
                assertDescribes(grouped.state().describe(group, 1), expected.remove(key));
            }
        }
        assertThat(expected).isEmpty();
    }

    private static void assertDescribes(Description actual, List<Double> all) {
        double[] values = all.stream()
                .mapToDouble(value -> value + 0.0)
                .filter(value -> !Missing.is(value))
                .sorted()
                .toArray();
        assertThat(actual.n()).isEqualTo(values.length);
        assertThat(actual.missing()).isEqualTo(all.size() - values.length);
        if (values.length == 0) {
            assertThat(List.of(actual.min(), actual.max(), actual.sum(), actual.mean(), actual.std(), actual.uss()))
                    .allMatch(Missing::is);
            return;
        }
        double offset = DoubleStream.of(values)
                .map(value -> value - values[0])
                .average()
                .orElseThrow();
        IntToDoubleFunction moment = power -> DoubleStream.of(values)
                .map(value -> Math.pow(value - values[0] - offset, power))
                .sum();
        double scale = values[values.length - 1] - values[0];
        assertThat(actual.min() + 0.0).isEqualTo(values[0]);
        assertThat(actual.max() + 0.0).isEqualTo(values[values.length - 1]);
        assertThat(actual.mean()).isCloseTo(values[0] + offset, within(1e-12 * (Math.abs(values[0]) + scale)));
        // With a constant column the tolerances are zero.
        assertThat(actual.css()).isCloseTo(moment.applyAsDouble(2), within(1e-12 * values.length * Math.pow(scale, 2)));
        assertThat(actual.cubes())
                .isCloseTo(moment.applyAsDouble(3), within(1e-12 * values.length * Math.pow(scale, 3)));
        assertThat(actual.fourths())
                .isCloseTo(moment.applyAsDouble(4), within(1e-12 * values.length * Math.pow(scale, 4)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void distinctCountsAreExact(long seed) {
        RandomTable table = new RandomTable(seed);
        DistinctValues numbers = table.aggregate(() -> DistinctValues.of(RandomTable.COLUMNS, 0));
        DistinctValues texts = table.aggregate(() -> DistinctValues.of(RandomTable.COLUMNS, 2));

        assertThat(numbers.count(true))
                .isEqualTo(DoubleStream.of(table.x)
                        .mapToLong(value -> Double.doubleToRawLongBits(value == 0 ? 0 : value))
                        .distinct()
                        .count());
        assertThat(numbers.missingRows())
                .isEqualTo(DoubleStream.of(table.x).filter(Missing::is).count());
        assertThat(texts.count(false))
                .isEqualTo(Stream.of(table.s)
                        .map(TextKeys::of)
                        .filter(text -> !text.isEmpty())
                        .distinct()
                        .count());
        assertThat(texts.missingRows())
                .isEqualTo(Stream.of(table.s)
                        .filter(text -> TextKeys.of(text).isEmpty())
                        .count());
    }

    @Test
    void distinctCountsSurviveTheSieve() {
        int rows = 12_000_000;
        int distinct = 5_000_000;
        Block block = Block.of(List.of(
                PlainNumbers.of(rows, row -> row % distinct), PlainTexts.of(rows, row -> Integer.toString(row % 50))));
        List<Column> columns = List.of(Column.number("x"), Column.text("s"));

        assertThat(new Scan<DistinctValues>(null, () -> DistinctValues.of(columns, 0))
                        .run(List.of(block))
                        .count(true))
                .isEqualTo(distinct);
        assertThat(new Scan<DistinctValues>(null, () -> DistinctValues.of(columns, 1))
                        .run(List.of(block))
                        .count(true))
                .isEqualTo(50);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void firstRowsAreThoseOfAStableSort(long seed) {
        RandomTable table = new RandomTable(seed);
        Collator dictionary = Collator.getInstance(ULocale.ROOT);
        List<Comparator<Integer>> byColumn = List.of(
                (a, b) -> Missing.compare(table.x[a], table.x[b]),
                (a, b) -> Missing.compare(table.k[a], table.k[b]),
                Comparator.<Integer, String>comparing(row -> TextKeys.of(table.s[row]), dictionary)
                        .thenComparing(row -> TextKeys.padded(table.s[row]), Arrays::compareUnsigned));
        List<Ordering.Key> keys = new ArrayList<>();
        Comparator<Integer> order = (_, _) -> 0;
        for (int left = table.random.nextInt(4); left > 0; left--) {
            Ordering.Key key = new Ordering.Key(table.random.nextInt(3), table.random.nextBoolean());
            keys.add(key);
            order = order.thenComparing(
                    key.descending() ? byColumn.get(key.column()).reversed() : byColumn.get(key.column()));
        }
        int limit = 1 + table.random.nextInt(300);

        assertThat(table.aggregate(() -> new FirstRows(RandomTable.COLUMNS, new Ordering(keys, Collation.UCA), limit))
                        .positions())
                .isEqualTo(IntStream.range(0, table.rows())
                        .boxed()
                        .sorted(order)
                        .limit(limit)
                        .mapToLong(row -> row)
                        .toArray());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void textSortsAsIcuAndAsPaddedBytes(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        String alphabet = seed % 2 == 0 ? "aAbB 0_-~" : "aAeéÉß \t東";
        List<String> values = Stream.generate(() -> "shared prefix".substring(0, random.nextInt(2) * 13)
                        + random.ints(random.nextInt(5), 0, alphabet.length())
                                .mapToObj(i -> alphabet.substring(i, i + 1))
                                .collect(Collectors.joining()))
                .limit(500)
                .map(TextKeys::of)
                .distinct()
                .toList();
        Comparator<String> bytes = Comparator.comparing(TextKeys::padded, Arrays::compareUnsigned);
        Comparator<String> icu = Comparator.<String, String>comparing(
                        value -> value, Collator.getInstance(ULocale.ROOT))
                .thenComparing(bytes);

        assertThat(IntStream.of(Collation.MVA.order(PlainTexts.of(values))).mapToObj(values::get))
                .hasSameSizeAs(values)
                .isSortedAccordingTo(bytes);
        assertThat(IntStream.of(Collation.UCA.order(PlainTexts.of(values))).mapToObj(values::get))
                .hasSameSizeAs(values)
                .isSortedAccordingTo(icu);
    }

    @Test
    void missingValuesSortBelowNumbersInSasOrder() {
        List<Double> ascending = List.of(
                Missing.special('_'),
                Missing.VALUE,
                Missing.special('a'),
                Missing.special('Z'),
                -1e300,
                -1.0,
                0.0,
                1e-300,
                2.0);
        assertThat(ascending.stream().map(Missing::sortKey)).isSorted().doesNotHaveDuplicates();
        assertThat(Missing.mark(Missing.fromSortKey(Missing.sortKey(Missing.special('q')))))
                .isEqualTo('Q');
    }

    @Test
    void dayNumbersFollowTheCalendar() {
        LocalDate.of(1582, 1, 1)
                .datesUntil(LocalDate.of(2405, 1, 1))
                .forEach(date -> assertThat(SasTime.days(date.getYear(), date.getMonthValue(), date.getDayOfMonth()))
                        .isEqualTo((double) ChronoUnit.DAYS.between(LocalDate.of(1960, 1, 1), date)));
        assertThat(List.of(
                        SasTime.days(1900, 2, 29),
                        SasTime.days(2021, 4, 31),
                        SasTime.days(2020, 1, 32),
                        SasTime.days(2021, 13, 1)))
                .allMatch(Missing::is);
    }

    private static final class TextKeys {
        static String of(String text) {
            return text.replaceFirst(" +$", "");
        }

        static byte[] padded(String text) {
            return Arrays.copyOf((text + " ".repeat(40)).getBytes(UTF_8), 40);
        }
    }
}
