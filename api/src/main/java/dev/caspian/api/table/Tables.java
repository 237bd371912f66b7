package dev.caspian.api.table;

import dev.caspian.api.caslib.Caslibs;
import dev.caspian.api.session.Session;
import dev.caspian.engine.table.Manifest;
import dev.caspian.sources.format.ImportOptions;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.service.annotation.HttpExchange;
import org.springframework.web.service.annotation.PostExchange;

/** Table names and versions. A name means the session's table first, and then the global one. */
@HttpExchange("/internal/tables")
public interface Tables {
    /** @param caslib null for the session's active one */
    record Name(Session session, @Nullable String caslib, String name) {}

    /** @param lease the caller's lease, under which a file that is not loaded is read */
    record Open(Name table, ImportOptions importOptions, String lease) {}

    /** @param log lines that start with NOTE: or WARNING: */
    record Opened(TableVersion table, List<String> log) {}

    /** @param vars the columns to keep, or none for all */
    record Load(Name file, ImportOptions importOptions, String where, List<String> vars, Destination destination) {}

    /** @param spooled the name of a file in the home's spool folder */
    record Upload(String spooled, ImportOptions importOptions, Destination destination) {}

    record Publication(Destination destination, Manifest manifest) {}

    /** The table keeps its label and its blocks, whatever the target says of them. */
    record Promotion(Name table, Destination target, boolean drop) {}

    /** The only way to a table's data. A name that is not loaded, but is a file of the caslib, is read for this caller. */
    @PostExchange("/open")
    Opened open(@RequestBody Open request);

    @PostExchange("/load")
    Opened load(@RequestBody Load request);

    @PostExchange("/upload")
    Opened upload(@RequestBody Upload request);

    /** Fails as {@link #publish} would, so that an action can learn it before it does its work. */
    @PostExchange("/check")
    void check(@RequestBody Destination destination);

    /** Names blocks that the caller has written, and still holds a lease on. */
    @PostExchange("/publish")
    Opened publish(@RequestBody Publication publication);

    /** The caslib's session tables, oldest first, and then its global ones. */
    @PostExchange("/list")
    List<TableVersion> list(@RequestBody Caslibs.Lookup caslib);

    @PostExchange("/drop")
    TableVersion drop(@RequestBody Name table);

    /** The loaded table that a name means. */
    @PostExchange("/find")
    Optional<TableVersion> find(@RequestBody Name table);

    @PostExchange("/promote")
    Opened promote(@RequestBody Promotion promotion);
}
