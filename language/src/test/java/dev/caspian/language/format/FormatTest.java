package dev.caspian.language.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.caspian.engine.column.Column;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            best12.      | 4               | 4
            best12.      | -2.5            | -2.5
            best12.      | 0.3333333333333 | 0.3333333333
            best12.      | 94.36666666666  | 94.366666667
            best12.      | 0.30000000000000004 | 0.3
            best12.      | 1234567890123456 | 1.2345679E15
            best12.      | 0.00001         | 0.00001
            best12.      | 1.5e-9          | 1.5E-9
            best6.       | 1257000         | 1.26E6
            best3.       | 1257000         | 1E6
            best4.       | 3626885         | 36E5
            2.           | 123456          | **
            8.2          | 2.675           | 2.68
            5.2          | 1234.56         | 1235
            z8.          | 1350            | 00001350
            comma10.2    | 23451.23        | 23,451.23
            comma10.2    | 123451.234      | 123,451.23
            commax10.2   | 1234.5          | 1.234,50
            dollar10.2   | 1254.71         | $1,254.71
            dollar8      | -1254.71        | -$1,255
            percent10.   | 1.2             | 120%
            percent10.   | -0.05           | '(      5%)'
            date5.       | 19431           | 14MAR
            date.        | 19431           | 14MAR13
            date9.       | 19431           | 14MAR2013
            date11.      | -1              | 31-DEC-1959
            mmddyy5.     | 19431           | 03/14
            mmddyy7.     | 19431           | 031413
            mmddyy8.     | 19431           | 03/14/13
            ddmmyyp10.   | 19431           | 14.03.2013
            yymmdd.      | 0               | 60-01-01
            yymmddn.     | 0               | 19600101
            e8601da.     | 3653            | 1970-01-01
            monyy7.      | 19127           | MAY2012
            yymon7.      | 19537           | 2013JUN
            yyq.         | 19537           | 2013Q2
            monname7.    | -1              | Decembe
            downame.     | 0               | Friday
            datetime.    | 1679169181.321  | 17MAR13:19:53:01
            datetime9.   | 1679169181.321  | 17MAR2013
            datetime19.  | 1679169181.321  | 17MAR2013:19:53:01
            e8601dt23.3  | 1679169181.321  | 2013-03-17T19:53:01.321
            time5.       | 71581           | 19:53
            time.        | 59.5            | 0:01:00
            date9.       | 1e20            | *********
            dollar8.     | NaN             | .
            """)
    void writesAsSasDoes(String format, double value, String expected) {
        assertThat(Format.parse(format).write(value)).isEqualTo(expected);
    }

    @Test
    void cutsTextByCharacter() {
        assertThat(Format.parse("$upcase3.").write("zürich")).isEqualTo("ZÜR");
    }

    @Test
    void explainsABadFormat() {
        assertThatThrownBy(() -> Format.parse("dolar8.")).hasMessageContaining("Did you mean 'DOLLAR'?");
        assertThatThrownBy(() -> Format.parse("8.2.1")).hasMessageContaining("is not a format");
        assertThatThrownBy(() -> Format.of(Column.text("city").withFormat("date9.")))
                .hasMessageContaining("'city' is text");
    }

    @Test
    void neverExceedsItsWidth() {
        SplittableRandom random = new SplittableRandom(1);
        List<String> names = List.of(
                "",
                "BEST",
                "Z",
                "COMMA",
                "DOLLARX",
                "PERCENT",
                "DATE",
                "YYMMDD",
                "TIME",
                "DATETIME",
                "E8601DT",
                "MONNAME");
        for (int i = 0; i < 30_000; i++) {
            Format format =
                    new Format(names.get(random.nextInt(names.size())), 1 + random.nextInt(32), random.nextInt(6));
            double value = random.nextGaussian()
                    * Math.pow(10, random.nextInt(8) == 0 ? random.nextInt(-300, 300) : random.nextInt(-8, 12));
            assertThat(format.write(value).length())
                    .as("%s of %s", format, value)
                    .isBetween(1, format.width());
        }
    }
}
