package dev.caspian.language.where;

import static org.assertj.core.api.Assertions.assertThat;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Codes;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.IndexedChunk;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.column.StoredChunk;
import dev.caspian.engine.encode.BlockWriter;
import dev.caspian.engine.encode.Forms;
import dev.caspian.engine.encode.TableEncoder;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.BlockReader;
import dev.caspian.engine.scan.RowMask;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** An index may change how fast a filter is, and nothing else. */
class IndexLookupTest {
    private static final int ROWS = 5000;
    private static final List<Column> COLUMNS =
            List.of(Column.number("n"), Column.number("real"), Column.text("coded"), Column.text("plain"));
    private static final List<String> RELATIONS = List.of("=", "=", "=", "ne", "<", "<=", ">", ">=");

    private final SplittableRandom random = new SplittableRandom(3);

    private double number(boolean whole) {
        return random.nextInt(100) == 0
                ? (whole ? Missing.VALUE : Missing.special("A_".charAt(random.nextInt(2))))
                : random.nextInt(-5, 200) / (whole ? 1.0 : 3.0);
    }

    private String text() {
        return random.nextInt(100) == 0
                ? ""
                : List.of("a", "B", "é", "a\t").get(random.nextInt(4))
                        + random.nextInt(60)
                        + " ".repeat(random.nextInt(2));
    }

    private String condition(int depth) {
        if (depth > 0 && random.nextBoolean()) {
            return "(" + condition(depth - 1)
                    + List.of(" and ", " or ", " and not ").get(random.nextInt(3)) + condition(depth - 1) + ")";
        }
        int column = random.nextInt(COLUMNS.size());
        Supplier<String> value = () -> {
            double number = number(column == 0);
            return column > 1
                    ? "'" + text() + "'"
                    : Missing.is(number) ? ("." + Missing.mark(number)).replace("..", ".") : String.valueOf(number);
        };
        String name = COLUMNS.get(column).name();
        String relation = RELATIONS.get(random.nextInt(RELATIONS.size()));
        return switch (random.nextInt(5)) {
            case 0 -> name + " in (" + value.get() + ", " + value.get() + ")";
            case 1 -> name + " between " + value.get() + " and " + value.get();
            case 2 -> value.get() + " " + relation + " " + name;
            default -> name + " " + relation + " " + value.get();
        };
    }

    private static long[] select(String where, Block block) {
        return new BlockReader(Where.compile(where, new Schema("T", COLUMNS))).select(block);
    }

    @Test
    void everyFormOfABlockSelectsTheSameRows() {
        TableEncoder encoder = new TableEncoder(COLUMNS);
        BlockWriter writer = encoder.newWriter(ROWS, _ -> {});
        Block plain = Block.of(List.of(
                writer.encode(0, PlainNumbers.of(ROWS, _ -> number(true))),
                PlainNumbers.of(ROWS, _ -> number(false)),
                writer.encode(2, PlainTexts.of(ROWS, _ -> text())),
                PlainTexts.of(ROWS, _ -> text())));
        encoder.seal();
        Block indexed = Forms.apply(Collections.nCopies(4, StoredChunk.Form.INDEXED), plain);
        for (int i = 0; i < 1500; i++) {
            String where = condition(2);
            assertThat(select(where, indexed)).as(where).isEqualTo(select(where, plain));
        }
    }

    @Test
    void aSelectiveFilterLooksOnlyWhereTheIndexPoints() {
        Chunk values = PlainNumbers.of(ROWS, row -> row == ROWS - 1 ? 7 : row);
        Codes lying = Codes.pack(IntStream.range(0, ROWS).toArray(), ROWS, ROWS);
        assertThat(RowMask.rows(select("n = 7", new Block(0, ROWS, List.of(new IndexedChunk(values, lying))))))
                .containsExactly(7);
        assertThat(RowMask.rows(select("n = 7", Block.of(List.of(values))))).containsExactly(7, ROWS - 1);
    }
}
