package dev.caspian.table.catalog;

import dev.caspian.api.caslib.Caslibs;
import dev.caspian.api.session.Sessions;
import dev.caspian.grid.Grid;
import dev.caspian.grid.Segments;
import java.util.HashSet;
import java.util.Set;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Frees what nothing needs: the tables of ended sessions and dropped caslibs, and segments that no version names and no action holds. */
@Component
public class Sweeper {
    private final VersionRows rows;
    private final Sessions sessions;
    private final Caslibs caslibs;
    private final Segments segments;

    Sweeper(VersionRows rows, Sessions sessions, Caslibs caslibs, Grid grid) {
        this.caslibs = caslibs;
        this.rows = rows;
        this.sessions = sessions;
        this.segments = grid.segments();
        takeOverFromAnEarlierGrid();
    }

    private void takeOverFromAnEarlierGrid() {
        Set<String> named = new HashSet<>(rows.segments());
        named.removeAll(segments.names());
        named.forEach(rows::removeVolatileUsing);
        segments.adoptDurable();
    }

    @Scheduled(fixedDelay = 1000)
    public void sweep() {
        sessions.gone(rows.sessions()).forEach(rows::removeOfSession);
        caslibs.gone(rows.caslibs()).forEach(rows::removeOfCaslib);
        segments.sweep(rows::segments);
    }
}
