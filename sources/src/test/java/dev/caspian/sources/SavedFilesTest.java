package dev.caspian.sources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.Temporal;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.encode.BlockWriter;
import dev.caspian.engine.encode.Producer;
import dev.caspian.engine.encode.TableEncoder;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.scan.Block;
import dev.caspian.sources.folder.WholeFile;
import dev.caspian.sources.format.Export;
import dev.caspian.sources.format.ImportOptions;
import dev.caspian.sources.format.SourceFile;
import dev.caspian.sources.format.TableSink;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is written reads back, and a write or a file that goes wrong harms nothing. */
class SavedFilesTest {
    private static final List<Column> COLUMNS = List.of(Column.number("x"), Column.text("s"));

    @TempDir
    Path folder;

    private static Block random(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double divisor = Math.pow(10, (double) (seed % 10));
        BlockWriter writer = new TableEncoder(COLUMNS).newWriter(1, _ -> {});
        return Block.of(List.of(
                writer.encode(
                        0,
                        PlainNumbers.of(
                                500,
                                row -> row % 50 == 1
                                        ? Missing.VALUE
                                        : seed % 3 == 0
                                                ? random.nextGaussian() * Math.pow(10, random.nextInt(-30, 30))
                                                : random.nextInt(-99_999, 99_999) / divisor)),
                PlainTexts.of(
                        500,
                        row -> "t"
                                + List.of(",", "\"", "\n", "\r\n", ";", "ë", "").get(random.nextInt(7)) + row)));
    }

    private static Export export(Block... blocks) {
        return new Export(
                "",
                COLUMNS,
                List.of(Temporal.NONE, Temporal.NONE),
                List.of(),
                List.of(blocks).iterator());
    }

    private static List<String> cells(List<Block> blocks) {
        return blocks.stream()
                .flatMap(block -> IntStream.range(0, block.rows())
                        .mapToObj(
                                row -> ((NumberChunk) block.chunk(0)).get(row) + ((TextChunk) block.chunk(1)).get(row)))
                .toList();
    }

    private List<Block> read(Path file) {
        List<Block> blocks = new ArrayList<>();
        FileFormats.of(file.toString(), ImportOptions.DEFAULTS)
                .read(new SourceFile(file, "file", folder), ImportOptions.DEFAULTS, new TableSink() {
                    @Override
                    public int blockRows() {
                        return 300;
                    }

                    @Override
                    public <R extends Serializable> List<R> write(Producer<R> producer) {
                        blocks.clear();
                        return producer.produceHere(blockRows(), blocks::add);
                    }
                });
        return blocks;
    }

    private Path save(String name, boolean compress, Block... blocks) throws IOException {
        Path file = folder.resolve(name);
        WholeFile.write(
                file,
                true,
                null,
                out -> FileWriters.choose(name, true, "auto", null, compress)
                        .writer()
                        .write(export(blocks), out));
        return file;
    }

    @ParameterizedTest
    @ValueSource(strings = {"t.csv", "t.tsv", "t.sashdat", "compressed.sashdat"})
    void everyValueReadsBack(String name) throws IOException {
        Block[] blocks = LongStream.range(0, 30)
                .mapToObj(seed -> random(seed).slice(0, 500 - (int) seed * 7 % 100))
                .toArray(Block[]::new);
        assertThat(cells(read(save(name, name.startsWith("compressed"), blocks))))
                .isEqualTo(cells(List.of(blocks)));
    }

    @Test
    void aDamagedSavedTableIsNamedAndNeverAFaultOfOurs() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        int refused = 0;
        for (boolean compress : new boolean[] {false, true}) {
            Path file = save("t.sashdat", compress, random(1).slice(0, 20));
            byte[] whole = Files.readAllBytes(file);
            for (int round = 0; round < 600; round++) {
                byte[] damaged =
                        Arrays.copyOf(whole, round % 10 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
                damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
                Files.write(file, damaged);
                try {
                    read(file)
                            .forEach(block ->
                                    assertThat(block.chunks()).allMatch(chunk -> chunk.rows() == block.rows()));
                } catch (CaspianException e) {
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(120);
    }

    @Test
    void aWriteThatFailsLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("t.csv"), "old");
        assertThatThrownBy(() -> WholeFile.write(file, true, null, out -> {
                    out.write(new byte[1000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(IOException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("t.csv");
    }
}
