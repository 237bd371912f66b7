package dev.caspian.action.simple;

import dev.caspian.action.data.ColumnParam;
import dev.caspian.action.data.OutParam;
import dev.caspian.action.data.TableParam;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every statistic of this set takes. */
interface StatisticParameters {
    String TABLE = "the table to analyse";
    String CAS_OUT = "a table to write the result to, in place of returning it";
    String ATTRIBUTES = "labels and formats for this action";
    String GROUP_BY_LIMIT = "the most BY groups to allow";

    TableParam table();

    @Nullable
    OutParam casOut();

    List<ColumnParam> attributes();

    @Nullable
    Long groupByLimit();
}
