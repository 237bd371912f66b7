package dev.caspian.table.samples;

import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Generates the sample tables as CSV. The same seed gives the same rows on every server. */
final class SampleData {
    private static final long SEED = 1960;
    private static final String ORDER_COLUMNS = "OrderId,Date,Region,Channel,Product,Quantity,Price,Amount,Discount";

    /** @param row makes the fields of one row, given its number from 1 */
    record Sample(
            String name,
            String label,
            String header,
            int rows,
            BiFunction<Integer, SplittableRandom, List<Object>> row) {
        String toCsv() {
            SplittableRandom random = new SplittableRandom(SEED);
            return IntStream.rangeClosed(1, rows)
                    .mapToObj(number -> row.apply(number, random).stream()
                            .map(String::valueOf)
                            .collect(Collectors.joining(",")))
                    .collect(Collectors.joining("\n", header + "\n", "\n"));
        }
    }

    static final List<Sample> ALL = List.of(
            new Sample("orders", "Made-up sales orders", ORDER_COLUMNS, 10_000, SampleData::order),
            new Sample("scratch", "Made-up orders to try changes on", ORDER_COLUMNS, 100, SampleData::order),
            new Sample(
                    "weather",
                    "Made-up daily weather",
                    "Station,Date,Temperature,Rain,Sky",
                    3 * 365,
                    SampleData::weather));

    private SampleData() {}

    private static List<Object> order(int number, SplittableRandom random) {
        int product = random.nextInt(40);
        int quantity = 1 + (int) (random.nextExponential() * 3);
        int cents = 495 + product * product * 15;
        return List.of(
                number,
                LocalDate.of(2022, 1, 1).plusDays(number * 1095L / 10_000),
                pick(random, "North", "South", "East", "West", "West"),
                pick(random, "Web", "Web", "Store", "Partner"),
                "P" + (101 + product),
                quantity,
                cents / 100.0,
                quantity * cents / 100.0,
                random.nextInt(10) == 0 ? "" : random.nextInt(5) * 5 / 100.0);
    }

    private static List<Object> weather(int number, SplittableRandom random) {
        int station = (number - 1) / 365;
        int day = (number - 1) % 365;
        double temperature = 12
                - 4 * station
                - (6 + 3 * station) * StrictMath.cos(2 * Math.PI * (day - 20) / 365)
                + 3 * random.nextGaussian();
        boolean wet = random.nextInt(3) == 0;
        return List.of(
                List.of("Coast", "Valley", "Summit").get(station),
                LocalDate.of(2023, 1, 1).plusDays(day),
                random.nextInt(50) == 0 ? "" : Math.round(temperature * 10) / 10.0,
                wet ? Math.ceil(random.nextExponential() * 50) / 10 : 0.0,
                wet ? "Rain" : pick(random, "Clear", "Cloudy"));
    }

    private static String pick(SplittableRandom random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
