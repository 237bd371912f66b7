package dev.caspian.table;

import dev.caspian.api.Home;
import dev.caspian.api.caslib.Caslib;
import dev.caspian.api.caslib.Caslibs;
import dev.caspian.api.session.Session;
import dev.caspian.api.table.Destination;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import dev.caspian.engine.table.Manifest;
import dev.caspian.grid.Grid;
import dev.caspian.grid.Lease;
import dev.caspian.grid.Segments;
import dev.caspian.sources.folder.Folder;
import dev.caspian.sources.format.ImportOptions;
import dev.caspian.sources.format.SourceFile;
import dev.caspian.table.catalog.Catalog;
import dev.caspian.table.catalog.Sweeper;
import dev.caspian.table.load.FileLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

@Service
class TableService implements Tables {
    private final Caslibs caslibs;
    private final Catalog catalog;
    private final FileLoader loader;
    private final Sweeper sweeper;
    private final Grid grid;
    private final Segments segments;
    private final Home home;

    TableService(Caslibs caslibs, Catalog catalog, FileLoader loader, Sweeper sweeper, Grid grid, Home home) {
        this.caslibs = caslibs;
        this.catalog = catalog;
        this.loader = loader;
        this.sweeper = sweeper;
        this.grid = grid;
        this.segments = grid.segments();
        this.home = home;
    }

    @Override
    public Opened open(Open request) {
        Catalog.Place place = place(request.table());
        List<TableVersion> named = catalog.named(place);
        if (named.isEmpty()) {
            return openFile(request, place);
        }
        catalog.noteAccess(named.getFirst());
        return new Opened(named.getFirst(), hidingNote(named));
    }

    private static List<String> hidingNote(List<TableVersion> named) {
        return named.stream()
                .skip(1)
                .map(global -> "NOTE: The session table " + global.name()
                        + " hides the global table of that name in caslib " + global.caslib() + ".")
                .toList();
    }

    @Override
    public Optional<TableVersion> find(Name table) {
        return catalog.named(place(table)).stream().findFirst();
    }

    private Opened openFile(Open request, Catalog.Place place) {
        Name name = request.table();
        Path file = place.caslib()
                .folder()
                .find(name.name())
                .orElseThrow(() -> ErrorCode.TABLE_NOT_FOUND.error(
                        "The file or path '%1$s' is not available in the file system.\nTable '%1$s' could not be loaded.\n%2$s",
                        Hints.shorten(name.name()), absence(name, place.caslib())));
        Lease lease = segments.lease(request.lease());
        FileLoader.Loaded loaded = loader.load(lease, file, name.name(), request.importOptions(), 0);
        Instant now = Instant.now();
        return new Opened(
                new TableVersion(
                        UUID.randomUUID(),
                        place.caslib().name(),
                        place.name(),
                        false,
                        "",
                        name.session().caller().name(),
                        now,
                        now,
                        null,
                        loaded.manifest()),
                loaded.log());
    }

    private String absence(Name name, Caslib caslib) {
        String start = "There is no table '" + Hints.shorten(name.name()) + "' in caslib " + caslib.name() + ".";
        Set<UUID> elsewhere = catalog.caslibsWith(
                Schema.key(name.name().strip()), name.session().id());
        List<String> places = caslibs.list(name.session()).stream()
                .filter(other -> elsewhere.contains(other.id()))
                .map(Caslib::name)
                .toList();
        if (!places.isEmpty()) {
            return start + " There is one in caslib " + String.join(", and in ", places) + ".";
        }
        List<String> known = catalog.list(caslib, name.session().id()).stream()
                .map(TableVersion::name)
                .distinct()
                .toList();
        return start
                + (known.isEmpty()
                        ? " Load one with table.loadTable, or name another caslib."
                        : Hints.suggest(name.name(), known));
    }

    @Override
    public Opened load(Load request) {
        Caslib caslib = place(request.file()).caslib();
        String path = request.file().name();
        Path file = caslib.folder()
                .find(path)
                .orElseThrow(() -> ErrorCode.FILE_NOT_FOUND.error(
                        "The file or path '%s' is not available in the file system.\nThere is no such file in caslib %s.%s",
                        Hints.shorten(path), caslib.name(), Hints.suggest(path, fileNames(caslib))));
        try {
            TableVersion.Source source = new TableVersion.Source(
                    caslib.name(), path, Files.getLastModifiedTime(file).toInstant());
            return load(
                    file,
                    path,
                    request.importOptions(),
                    request.where(),
                    request.vars(),
                    request.destination(),
                    source);
        } catch (IOException e) {
            throw SourceFile.unreadable(path, e);
        }
    }

    private static List<String> fileNames(Caslib caslib) {
        return Files.isDirectory(Path.of(caslib.path()))
                ? caslib.folder().list("").stream().map(Folder.Entry::name).toList()
                : List.of();
    }

    @Override
    public Opened upload(Upload request) {
        return load(
                home.spool().resolve(request.spooled()),
                "the uploaded file",
                request.importOptions(),
                "",
                List.of(),
                request.destination(),
                null);
    }

    private Opened load(
            Path file,
            String name,
            ImportOptions options,
            String where,
            List<String> vars,
            Destination destination,
            TableVersion.@Nullable Source source) {
        check(destination);
        sweeper.sweep();
        try (Lease lease = segments.lease()) {
            FileLoader.Loaded loaded = loader.load(lease, file, name, options, destination.replication());
            Manifest manifest = loader.select(lease, loaded.manifest(), name, where, vars, destination.replication());
            Opened published = publish(destination, destination.label(), source, manifest, null);
            return new Opened(
                    published.table(),
                    Stream.concat(loaded.log().stream(), published.log().stream())
                            .toList());
        }
    }

    @Override
    public void check(Destination destination) {
        catalog.check(place(destination), destination.replace());
    }

    @Override
    public Opened publish(Publication publication) {
        return publish(
                publication.destination(), publication.destination().label(), null, publication.manifest(), null);
    }

    @Override
    public Opened promote(Promotion promotion) {
        Catalog.Place from = place(promotion.table());
        TableVersion table = catalog.named(from).stream()
                .findFirst()
                .orElseThrow(() -> ErrorCode.TABLE_NOT_FOUND.error("%s", absence(promotion.table(), from.caslib())));
        if (table.global()) {
            throw ErrorCode.TABLE_EXISTS.error(
                    "The table %s in caslib %s is global already. Only a session table can be promoted.",
                    table.name(), table.caslib());
        }
        check(promotion.target());
        try (Lease lease = segments.lease()) {
            if (!lease.hold(table.manifest())) {
                throw ErrorCode.TABLE_NOT_FOUND.error(
                        "The table %s was dropped or replaced while it was being promoted. Promote it again.",
                        table.name());
            }
            return publish(
                    promotion.target(),
                    table.label(),
                    table.source(),
                    table.manifest(),
                    promotion.drop() ? table.id() : null);
        }
    }

    /** The blocks of a durable table reach the disk before the commit that names them. */
    private Opened publish(
            Destination destination,
            String label,
            TableVersion.@Nullable Source source,
            Manifest manifest,
            @Nullable UUID moved) {
        Catalog.Place place = place(destination);
        boolean durable = destination.global() && destination.durable();
        if (durable) {
            grid.persist(manifest);
        }
        Session session = destination.session();
        TableVersion table = catalog.put(
                place,
                destination.replace(),
                new Catalog.Content(label, session.caller().name(), source, durable, manifest),
                moved);
        return new Opened(
                table, hidingNote(catalog.named(new Catalog.Place(place.caslib(), place.name(), session.id()))));
    }

    @Override
    public List<TableVersion> list(Caslibs.Lookup caslib) {
        return catalog.list(caslibs.resolve(caslib), caslib.session().id());
    }

    @Override
    public TableVersion drop(Name name) {
        Catalog.Place place = place(name);
        TableVersion dropped = catalog.remove(place, table -> {
                    if (table.global()) {
                        checkWritable(place.caslib());
                    }
                })
                .orElseThrow(() -> ErrorCode.TABLE_NOT_FOUND.error("%s", absence(name, place.caslib())));
        sweeper.sweep();
        return dropped;
    }

    private Catalog.Place place(Destination destination) {
        Catalog.Place place = place(new Name(destination.session(), destination.caslib(), destination.name()));
        if (!destination.global()) {
            return place;
        }
        if (place.caslib().local()) {
            throw ErrorCode.INVALID_VALUE.error(
                    "The caslib %s ends with this session, so it cannot hold a global table. Choose a global caslib, such as CASUSER or Public.",
                    place.caslib().name());
        }
        checkWritable(place.caslib());
        return new Catalog.Place(place.caslib(), place.name(), null);
    }

    private static void checkWritable(Caslib caslib) {
        if (!caslib.writable()) {
            throw ErrorCode.ACCESS_DENIED.error(
                    "Only an administrator may change the global tables of caslib %s. Use CASUSER or Public.\nAccess denied.",
                    caslib.name());
        }
    }

    private Catalog.Place place(Name name) {
        return new Catalog.Place(
                caslibs.resolve(new Caslibs.Lookup(name.session(), name.caslib())),
                name.name(),
                name.session().id());
    }
}
