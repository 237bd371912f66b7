package dev.caspian.language.evaluate;

import dev.caspian.engine.column.TextVector;
import dev.caspian.engine.scan.Batch;

/** Evaluates a text expression for one thread. */
public interface TextEvaluator {
    /** The value for each row, in a vector that the next call reuses. */
    TextVector evaluate(Batch batch);
}
