package dev.caspian.language.evaluate;

import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.TextVector;
import dev.caspian.engine.column.Utf8;
import dev.caspian.engine.hash.TextTable;
import dev.caspian.engine.scan.Batch;
import dev.caspian.language.syntax.Expression.Comparison;
import dev.caspian.language.syntax.Expression.In;
import dev.caspian.language.syntax.Expression.TextConstant;
import java.util.Arrays;

/** Conditions on text. They work on the stored bytes and make no strings. */
final class TextTests {
    private TextTests() {}

    private interface Test {
        boolean holds(TextVector left, TextVector right, int row);
    }

    private static NumberEvaluator each(TextEvaluator left, TextEvaluator right, Test test) {
        double[] results = new double[Batch.SIZE];
        return batch -> {
            TextVector lefts = left.evaluate(batch);
            TextVector rights = right.evaluate(batch);
            for (int row = 0; row < batch.size(); row++) {
                results[row] = test.holds(lefts, rights, row) ? 1 : 0;
            }
            return results;
        };
    }

    static NumberEvaluator comparison(Comparison comparison) {
        // An empty value still counts as one blank, or it would be a prefix of everything.
        int leftLeast = Math.max(1, Evaluators.declaredLength(comparison.left()));
        int rightLeast = Math.max(1, Evaluators.declaredLength(comparison.right()));
        return each(Evaluators.text(comparison.left()), Evaluators.text(comparison.right()), (left, right, row) -> {
            int leftLength = left.end(row) - left.start(row);
            int rightLength = right.end(row) - right.start(row);
            int most = comparison.prefix()
                    ? Math.min(Math.max(leftLength, leftLeast), Math.max(rightLength, rightLeast))
                    : Integer.MAX_VALUE;
            return comparison
                    .relation()
                    .holds(Utf8.compare(
                            left.data(),
                            left.start(row),
                            left.start(row) + Math.min(leftLength, most),
                            right.data(),
                            right.start(row),
                            right.start(row) + Math.min(rightLength, most)));
        });
    }

    static NumberEvaluator in(In in) {
        TextTable choices = new TextTable();
        choices.idsOfTrimmed(PlainTexts.of(in.choices().stream()
                .map(choice -> ((TextConstant) choice).value())
                .toList()));
        return each(
                Evaluators.text(in.value()),
                Evaluators.text(in.choices().getFirst()),
                (values, _, row) -> choices.contains(values.data(), values.start(row), values.trimmedEnd(row)));
    }

    static NumberEvaluator contains(TextEvaluator text, TextEvaluator target) {
        return each(text, target, (texts, targets, row) -> {
            int from = targets.start(row);
            int length = targets.end(row) - from;
            for (int at = texts.start(row); length > 0 && at + length <= texts.end(row); at++) {
                if (texts.data()[at] == targets.data()[from]
                        && Arrays.equals(texts.data(), at, at + length, targets.data(), from, from + length)) {
                    return true;
                }
            }
            return false;
        });
    }

    static NumberEvaluator like(TextEvaluator text, TextEvaluator pattern, int escape) {
        return each(
                text,
                pattern,
                (texts, patterns, row) -> matches(
                        texts.data(),
                        texts.start(row),
                        texts.trimmedEnd(row),
                        patterns.data(),
                        patterns.start(row),
                        patterns.trimmedEnd(row),
                        escape));
    }

    /** After a mismatch only the latest % takes one more character, so no pattern takes exponential time. */
    private static boolean matches(byte[] text, int at, int end, byte[] pattern, int next, int patternEnd, int escape) {
        int afterRun = -1;
        int runEnd = at;
        while (at < end || next < patternEnd) {
            boolean escaped = next + 1 < patternEnd && (pattern[next] & 0xFF) == escape;
            if (next < patternEnd && !escaped && pattern[next] == '%') {
                afterRun = ++next;
                at = runEnd = skipTo(pattern, next, patternEnd, escape, text, at, end);
            } else if (next < patternEnd && at < end && !escaped && pattern[next] == '_') {
                next++;
                at = afterCharacter(text, at, end);
            } else if (next < patternEnd && at < end && pattern[escaped ? next + 1 : next] == text[at]) {
                next += escaped ? 2 : 1;
                at++;
            } else if (afterRun >= 0 && runEnd < end) {
                next = afterRun;
                at = runEnd = skipTo(pattern, next, patternEnd, escape, text, afterCharacter(text, runEnd, end), end);
            } else {
                return false;
            }
        }
        return true;
    }

    /** The first place at which what follows a % could match. */
    private static int skipTo(byte[] pattern, int next, int patternEnd, int escape, byte[] text, int at, int end) {
        if (next == patternEnd) {
            return end;
        }
        byte wanted = pattern[next];
        if (wanted != '%' && wanted != '_' && wanted != escape) {
            while (at < end && text[at] != wanted) {
                at++;
            }
        }
        return at;
    }

    private static int afterCharacter(byte[] text, int at, int end) {
        do {
            at++;
        } while (at < end && (text[at] & 0xC0) == 0x80);
        return at;
    }
}
