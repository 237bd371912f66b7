package dev.caspian.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;

/** Generates the orders table as CSV. */
final class OrdersFile {
    private static final List<String> REGIONS =
            List.of("North", "Northeast", "East", "Southeast", "South", "Southwest", "West", "Central");
    private static final List<String> CHANNELS = List.of("Web", "Retail", "Partner", "\"Mail, phone\"");
    private static final LocalDate FIRST_DAY = LocalDate.of(2010, 1, 1);
    private static final int DAYS = 3652;

    private OrdersFile() {}

    /** The file for this many rows, which is written unless an earlier run left it. */
    static Path provide(Path folder, int rows, long seed) throws IOException {
        Path file = Files.createDirectories(folder).resolve("orders-" + rows + "-" + seed + ".csv");
        if (!Files.exists(file)) {
            Path draft = folder.resolve("draft");
            SplittableRandom random = new SplittableRandom(seed);
            try (Writer out = Files.newBufferedWriter(draft)) {
                out.write("order_id,dt,region,store,channel,product,cust,ref,qty,price,amt,disc,score\n");
                for (int row = 1; row <= rows; row++) {
                    out.write(row(row, random));
                }
            }
            Files.move(draft, file);
        }
        return file;
    }

    private static String row(int id, SplittableRandom random) {
        StringJoiner row = new StringJoiner(",", "", "\n")
                .add(String.valueOf(id))
                .add(FIRST_DAY.plusDays(random.nextInt(DAYS)).toString())
                .add(REGIONS.get(random.nextInt(REGIONS.size())))
                .add(code("ST", 3, 1 + random.nextInt(100)))
                .add(CHANNELS.get(random.nextInt(CHANNELS.size())))
                .add(code("PR", 5, 1 + random.nextInt(2000)))
                .add(code("CU", 8, 1 + random.nextInt(100_000)))
                .add(code("TX", 12, random.nextLong(1_000_000_000_000L)));
        int quantity = 1 + random.nextInt(20);
        long cents = Math.max(1, Math.round(100 * Math.exp(3 + random.nextGaussian())));
        return row.add(String.valueOf(quantity))
                .add(money(cents))
                .add(random.nextDouble() < 0.02 ? "" : money(quantity * cents))
                .add(random.nextDouble() < 0.10 ? "" : money(random.nextInt(31)))
                .add(random.nextDouble() < 0.05 ? "" : String.valueOf(600 + 80 * random.nextGaussian()))
                .toString();
    }

    private static String code(String prefix, int digits, long number) {
        String text = String.valueOf(number);
        return prefix + "0".repeat(digits - text.length()) + text;
    }

    private static String money(long cents) {
        return BigDecimal.valueOf(cents, 2).toPlainString();
    }
}
