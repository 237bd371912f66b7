package dev.caspian.table.catalog;

import dev.caspian.api.session.Sessions;
import dev.caspian.grid.Grid;
import dev.caspian.grid.Segments;
import java.util.HashSet;
import java.util.Set;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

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
