/** Times Caspian over HTTP beside DuckDB and Polars, and compares their answers. */
@NullMarked
package dev.caspian.benchmarks;

import org.jspecify.annotations.NullMarked;
