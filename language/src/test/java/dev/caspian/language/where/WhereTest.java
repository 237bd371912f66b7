package dev.caspian.language.where;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Missing;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.encode.BlockWriter;
import dev.caspian.engine.encode.TableEncoder;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.scan.Batch;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.RowMask;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhereTest {
    private static final List<Column> COLUMNS = List.of(
            Column.number("x"),
            Column.text("name"),
            Column.number("day").withFormat("YYMMDD10."),
            Column.number("odd name"),
            Column.number("special"));
    private static final Schema SCHEMA = new Schema("T", COLUMNS);
    private static final Block ROWS = Block.of(List.of(
            new PlainNumbers(new double[] {1, 2.5, Missing.VALUE, -3, 0, 10}),
            PlainTexts.of(List.of("Smith", "Smythe ", "", "O'Neil", "Zoë 50%", " smith")),
            new PlainNumbers(new double[] {19431, 19432, 19800, Missing.VALUE, 0, -1}),
            new PlainNumbers(new double[] {1, 2, 3, 4, 5, 6}),
            new PlainNumbers(new double[] {Missing.special('a'), Missing.VALUE, Missing.special('_'), 1, 2, 3})));
    private static final int REPEATS = 3000;
    private static final Block ENCODED = encoded();

    /** The rows many times over, so that the ways which work on codes are taken. */
    private static Block encoded() {
        List<Block> blocks = new ArrayList<>();
        TableEncoder encoder = new TableEncoder(COLUMNS);
        BlockWriter writer = encoder.newWriter(Integer.MAX_VALUE, blocks::add);
        new Batch()
                .forAll(
                        ROWS.take(IntStream.range(0, 6 * REPEATS)
                                .map(row -> row % 6)
                                .toArray()),
                        batch -> writer.addAsEncoded(batch));
        writer.flush();
        encoder.seal();
        return blocks.getFirst();
    }

    private static List<Integer> select(String where, Block block) {
        long[] mask = RowMask.all(block.rows());
        Where.compile(where, SCHEMA).start().refine(block, mask);
        return BitSet.valueOf(mask).stream().boxed().toList();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            x > 1 -> 15
            x < 1 -> 234
            X ne 0 -> 01235
            x <> 0 -> 01235
            2.5 <= x -> 15
            x => -3 and x =< 0 -> 34
            x = . -> 2
            x > . -> 01345
            x -> 0135
            name -> 01345
            1<5 -> 012345
            0 -> ``
            0 < x <= 2.5 -> 01
            x between 0 and 2.5 -> 014
            x between 2.5 and 0 -> 014
            x not between 0 and 2.5 and x < 5 -> 23
            x in (1, -3 .) -> 023
            x not in (1:10) -> 1234
            x is null or name is missing -> 2
            x is not missing -> 01345
            not x = 1 -> 12345
            ^(x > 0 | name = '') -> 34
            x = 1 or x = 10 and name = 'nobody' -> 0
            -2**2 = -4 and 2**3**2 = 512 -> 012345
            x * 2 + 1 = 6 -> 1
            1 / x = . -> 24
            x + 1 < 0 -> 23
            x < 'odd name'n -> 234
            special = .a -> 0
            special < . -> 2
            special is null -> 012
            special < 2 -> 0123
            name = "Smythe" -> 1
            name = 'smith' -> ``
            name = 'O''Neil' -> 3
            name > 'Smith' -> 14
            name in ('Smith' "Smythe  ") -> 01
            name between 'A' and 'Sz' -> 013
            name =: 'Sm' -> 01
            name in: ('O', 'Z') -> 34
            name contains 'mith' -> 05
            name not ? 'mith' -> 1234
            name like 'Sm_th%' -> 01
            name like '%e' -> 1
            name like 'Zo_ %' -> 4
            name like '%^%' escape '^' -> 4
            name not like '%i%' -> 124
            name =* 'Smitt' -> 015
            upcase(strip(name)) = 'SMITH' -> 05
            propcase(name) in (' Smith', 'O''neil') and propcase('aB-cD/e', '-') = 'Ab-Cd/e' -> 35
            substr(name, 3, 1) = 'ë' -> 4
            trim(name) || '!' = 'Smythe!' -> 1
            day = '14mar2013'd -> 0
            day >= '2013-03-15' -> 12
            substr(day, 1, 4) = '2014' -> 2
            year(day) = 2013 and month(day) = 3 -> 01
            datepart('14mar2013:9:30'dt) = day -> 0
            round(x) = 3 or mod(x, 2) = -1 -> 13
            sum(x, 'odd name'n) = 3 /* skips missing */ ; -> 2
            """)
    void selectsAsSasDoes(String where, String expected) {
        List<Integer> rows = expected.chars().map(digit -> digit - '0').boxed().toList();
        assertThat(select(where, ROWS)).isEqualTo(rows);
        assertThat(select(where, ENCODED))
                .isEqualTo(IntStream.range(0, 6 * REPEATS)
                        .filter(row -> rows.contains(row % 6))
                        .boxed()
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            nmae = 'a' -> Did you mean 'name'?
            x = 'a' -> compares the numeric column 'x' with the text 'a'
            name in (1) -> compares the text column 'name' with a number
            name + 1 -> A number is needed, but found the text column 'name'
            x > -> Line 1, column 4: Expected a column
            x == 1 -> single =
            (x > 1 -> Expected an operator or )
            name = 'abc -> Line 1, column 8: The string that starts here is never closed
            name = “a” -> straight quotes
            upcas(name) = 'A' -> Did you mean 'UPCASE'?
            abs(1, 2) -> does not take 2 arguments
            day = '31feb2013'd -> not a valid date
            """)
    void explainsMistakes(String where, String message) {
        assertThatThrownBy(() -> Where.compile(where, SCHEMA))
                .isInstanceOf(CaspianException.class)
                .hasMessageStartingWith("The WHERE clause '" + where + "' could not be resolved.")
                .hasMessageContaining(message);
    }

    @Test
    void refusesWhatWouldExhaustTheServer() {
        for (String where : List.of(
                "(".repeat(50_000), "x" + "+1".repeat(50_000), "(".repeat(60) + "x" + " between 1 and 2)".repeat(60))) {
            assertThatThrownBy(() -> Where.compile(where, SCHEMA)).hasMessageContaining("Simplify it.");
        }
        assertThat(select(
                        "x in ("
                                + IntStream.range(2, 100_000)
                                        .mapToObj(String::valueOf)
                                        .collect(Collectors.joining(",")) + ")",
                        ROWS))
                .containsExactly(5);
    }

    @Test
    void randomTextIsRefusedOrGivesOneAnswerForEveryEncoding() {
        List<String> pieces = List.of(
                "x",
                "x",
                "name",
                "day",
                "special",
                "1",
                "2.5",
                ".",
                ".a",
                "'Sm%'",
                "''",
                "'",
                "(",
                ")",
                ",",
                "=",
                "<",
                ">=",
                "=:",
                "+",
                "-",
                "*",
                "**",
                "||",
                "and",
                "or",
                "not",
                "in (1 2)",
                "between",
                "like",
                "?",
                "is null",
                "substr(",
                "round(",
                "mdy(",
                "1e308",
                "/*",
                "é",
                "'1jan60'd");
        SplittableRandom random = new SplittableRandom(7);
        int valid = 0;
        for (int i = 0; i < 100_000; i++) {
            String where = random.ints(1 + random.nextInt(7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining(" "));
            try {
                List<Integer> rows = select(where, ROWS);
                if (where.length() > 8) {
                    assertThat(select(where, ENCODED).stream()
                                    .takeWhile(row -> row < 6)
                                    .toList())
                            .as(where)
                            .isEqualTo(rows);
                    valid++;
                }
            } catch (CaspianException e) {
                assertThat(e.code()).isIn(ErrorCode.BAD_EXPRESSION, ErrorCode.COLUMN_NOT_FOUND);
            }
        }
        assertThat(valid).isGreaterThan(200);
    }
}
