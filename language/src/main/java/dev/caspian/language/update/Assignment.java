package dev.caspian.language.update;

import dev.caspian.engine.column.Chunk;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.ColumnType;
import dev.caspian.engine.column.NumberChunk;
import dev.caspian.engine.column.PlainNumbers;
import dev.caspian.engine.column.PlainTexts;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.column.TextChunk;
import dev.caspian.engine.column.TextVector;
import dev.caspian.engine.column.Utf8;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.Hints;
import dev.caspian.engine.scan.Batch;
import dev.caspian.engine.scan.Block;
import dev.caspian.language.evaluate.Evaluators;
import dev.caspian.language.evaluate.NumberEvaluator;
import dev.caspian.language.evaluate.TextEvaluator;
import dev.caspian.language.evaluate.TypeChecker;
import dev.caspian.language.syntax.Expression;
import dev.caspian.language.syntax.WhereParser;
import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;

/**
 * A new value for a column, checked against its table.
 *
 * @param position the column's
 */
public record Assignment(int position, Column column, Expression value) implements Serializable {
    public static Assignment compile(String name, String source, Schema schema) {
        int position = schema.position(name);
        Column column = schema.column(position);
        try {
            return new Assignment(
                    position,
                    column,
                    TypeChecker.checkValue(
                            WhereParser.parse(source), !column.type().isNumeric(), schema));
        } catch (CaspianException e) {
            throw e.code()
                    .error(
                            "The value '%s' for the column '%s' could not be resolved.\n%s",
                            Hints.shorten(source), column.name(), e.getMessage());
        }
    }

    /** For one thread: the column's chunk with new values in the rows of a mask. */
    BiFunction<Block, long[], Chunk> start() {
        Batch rows = new Batch();
        if (column.type().isNumeric()) {
            NumberEvaluator evaluator = Evaluators.number(value);
            return (block, mask) -> numbers(evaluator, rows, block, mask);
        }
        TextEvaluator evaluator = Evaluators.text(value);
        return (block, mask) -> texts(evaluator, rows, block, mask);
    }

    private Chunk numbers(NumberEvaluator evaluator, Batch rows, Block block, long[] mask) {
        double[] values = new double[block.rows()];
        ((NumberChunk) block.chunk(position)).decode(0, block.rows(), values);
        rows.forSelected(block, mask, batch -> {
            double[] results = evaluator.evaluate(batch);
            for (int i = 0; i < batch.size(); i++) {
                values[batch.row(i)] = results[i];
            }
        });
        return new PlainNumbers(values);
    }

    private Chunk texts(TextEvaluator evaluator, Batch rows, Block block, long[] mask) {
        TextChunk old = (TextChunk) block.chunk(position);
        PlainTexts.Builder values = new PlainTexts.Builder();
        IntConsumer keepUpTo = row -> {
            while (values.size() < row) {
                values.add(old, values.size());
            }
        };
        rows.forSelected(block, mask, batch -> {
            TextVector results = evaluator.evaluate(batch);
            for (int i = 0; i < batch.size(); i++) {
                keepUpTo.accept(batch.row(i));
                values.add(results.data(), results.start(i), storedEnd(results, i));
            }
        });
        keepUpTo.accept(block.rows());
        return values.build();
    }

    /** As in SAS, a CHAR is cut to its length, here between characters. A blank VARCHAR is the empty, missing one. */
    private int storedEnd(TextVector texts, int index) {
        int start = texts.start(index);
        int end = texts.end(index);
        if (column.type() == ColumnType.VARCHAR) {
            return texts.isBlank(index) ? start : end;
        }
        int cut = Math.min(end, start + column.length());
        while (cut < end && cut > start && (texts.data()[cut] & 0xC0) == 0x80) {
            cut--;
        }
        return Utf8.trimmedEnd(texts.data(), start, cut);
    }
}
