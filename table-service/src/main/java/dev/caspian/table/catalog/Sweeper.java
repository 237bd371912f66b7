package dev.caspian.table.catalog;

import org.springframework.stereotype.Component;
import dev.caspian.grid.Grid;
import java.util.HashSet;
import org.springframework.scheduling.annotation.Scheduled;
import dev.caspian.grid.Segments;
import dev.caspian.api.session.Sessions;
import java.util.Set;
/** Frees what nothing needs: the tables of ended sessions, and segments that no version names and no action holds. */
@Component
public class Sweeper {
    private final VersionRows rows;
    private final Sessions sessions;
    private final Segments segments;

    Sweeper(VersionRows rows, Sessions sessions, Grid grid) {
        this.rows = rows;
        this.sessions = sessions;
        this.segments = grid.segments();
        forgetTablesOfAnEarlierGrid();
    }

    private void forgetTablesOfAnEarlierGrid() {
        Set<String> named = new HashSet<>(rows.segments());
        named.removeAll(segments.names());
        named.forEach(rows::removeUsing);
    }

    @Scheduled(fixedDelay = 1000)
    public void sweep() {
        sessions.gone(rows.sessions()).forEach(rows::removeOfSession);
        segments.sweep(rows::segments);
    }
}
