package dev.caspian.sources.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.caspian.engine.error.ErrorCode;
import dev.caspian.sources.format.FileFormat;
import dev.caspian.sources.format.ImportOptions;
import dev.caspian.sources.format.SourceFile;
import dev.caspian.sources.format.TableSink;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loads delimited text. The start of the file gives a layout and a guess at each type, and all parts are then parsed at
 * once on two bets: that a part starts after the first line break in its range, and that the guesses hold. The parts
 * report what they met, and a lost bet means another pass with better knowledge.
 */
public final class CsvFormat implements FileFormat {
    private static final Map<String, String> SAS_ENCODINGS =
            Map.of("wlatin1", "windows-1252", "wlatin2", "windows-1250", "wcyrillic", "windows-1251");

    @Override
    public Set<String> names() {
        return Set.of("csv", "delimited", "tsv", "txt");
    }

    @Override
    public List<String> read(SourceFile file, ImportOptions options, TableSink sink) {
        try {
            Charset charset = charset(options.encoding());
            if (charset.equals(UTF_8)) {
                return load(CsvFile.of(file.path(), file.name()), options, sink);
            }
            Path converted = Files.createTempFile(file.scratchFolder(), "utf8-", ".csv");
            try {
                try (Reader in = Files.newBufferedReader(file.path(), charset);
                        Writer out = Files.newBufferedWriter(converted)) {
                    in.transferTo(out);
                }
                return load(CsvFile.of(converted, file.name()), options, sink);
            } finally {
                Files.delete(converted);
            }
        } catch (CharacterCodingException e) {
            throw ErrorCode.MALFORMED_FILE.error(
                    "'%s' is not valid %s text. Set importOptions.encoding to its real encoding.",
                    file.name(), options.encoding());
        } catch (IOException e) {
            throw SourceFile.unreadable(file.name(), e);
        }
    }

    private static Charset charset(@Nullable String encoding) {
        try {
            return encoding == null
                    ? UTF_8
                    : Charset.forName(SAS_ENCODINGS.getOrDefault(encoding.toLowerCase(Locale.ROOT), encoding));
        } catch (IllegalArgumentException e) {
            throw ErrorCode.INVALID_VALUE.error(
                    "The encoding '%s' is not known. Use a name such as utf-8, utf-16, latin1 or windows-1252.",
                    encoding);
        }
    }

    private static List<String> load(CsvFile file, ImportOptions options, TableSink sink) {
        List<String> log = new ArrayList<>();
        try {
            CsvLayout layout = LayoutSniffer.sniff(file, options, log);
            CsvParts plan = CsvPlanner.plan(file, layout, options, sink.blockRows());
            while (true) {
                List<PartReport> reports = sink.write(plan);
                if (!partsJoinUp(plan, reports)) {
                    plan = plan.withExactStarts();
                    continue;
                }
                CsvParts next = plan.withGuesses(learn(plan.guesses(), reports));
                if (next.readings().equals(plan.readings())) {
                    next.guesses().forEach(guess -> guess.explain(file).ifPresent(log::add));
                    long empty =
                            reports.stream().mapToLong(PartReport::emptyRows).sum();
                    if (empty > 0) {
                        log.add("NOTE: Skipped " + empty + " rows in which every field is empty.");
                    }
                    return log;
                }
                plan = next;
            }
        } catch (CsvFault fault) {
            throw file.explain(fault);
        }
    }

    /** A fault counts only if all parts before it joined up: otherwise its part may have begun inside quotes. */
    private static boolean partsJoinUp(CsvParts plan, List<PartReport> reports) {
        long expected = plan.layout().dataStart();
        for (PartReport report : reports) {
            if (report.start() != expected) {
                if (plan.exactStarts()) {
                    throw ErrorCode.FILE_UNREADABLE.error(
                            "'%s' changed while it was being loaded. Load it again.",
                            plan.file().name());
                }
                return false;
            }
            if (report.fault() != null) {
                throw report.fault();
            }
            expected = report.end();
        }
        return true;
    }

    private static List<TypeGuess> learn(List<TypeGuess> guesses, List<PartReport> reports) {
        List<TypeGuess> learned = guesses.stream().map(TypeGuess::copy).toList();
        for (PartReport report : reports) {
            report.changedGuesses()
                    .forEach((column, guess) -> learned.get(column).merge(guess));
        }
        for (int column = 0; column < learned.size(); column++) {
            learned.get(column).settle(guesses.get(column).reading());
        }
        return learned;
    }
}
