package dev.caspian.language.evaluate;

import dev.caspian.engine.scan.Batch;

/** Evaluates a numeric expression for one thread. */
public interface NumberEvaluator {
    /** The value for each row, in an array that the next call reuses. The caller may overwrite it. */
    double[] evaluate(Batch batch);
}
