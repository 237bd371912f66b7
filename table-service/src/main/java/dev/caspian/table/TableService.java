package dev.caspian.table;

import dev.caspian.api.Home;
import dev.caspian.api.caslib.Caslib;
import dev.caspian.api.caslib.Caslibs;
import dev.caspian.api.table.Destination;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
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
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

@Service
class TableService implements Tables {
    private final Caslibs caslibs;
    private final Catalog catalog;
    private final FileLoader loader;
    private final Sweeper sweeper;
    private final Segments segments;
    private final Home home;

    TableService(Caslibs caslibs, Catalog catalog, FileLoader loader, Sweeper sweeper, Grid grid, Home home) {
        this.caslibs = caslibs;
        this.catalog = catalog;
        this.loader = loader;
        this.sweeper = sweeper;
        this.segments = grid.segments();
        this.home = home;
    }

    @Override
    public Opened open(Open request) {
        Catalog.Place place = place(request.table());
        return catalog.find(place).map(table -> new Opened(table, List.of())).orElseGet(() -> openFile(request, place));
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
        List<String> known = catalog.list(caslib, name.session().id()).stream()
                .map(TableVersion::name)
                .distinct()
                .toList();
        return "There is no table '" + Hints.shorten(name.name()) + "' in caslib " + caslib.name() + "."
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
            return new Opened(publish(destination, source, manifest), loaded.log());
        }
    }

    @Override
    public void check(Destination destination) {
        catalog.check(place(destination), destination.replace());
    }

    @Override
    public TableVersion publish(Publication publication) {
        return publish(publication.destination(), null, publication.manifest());
    }

    private TableVersion publish(Destination destination, TableVersion.@Nullable Source source, Manifest manifest) {
        return catalog.put(
                place(destination),
                destination.replace(),
                destination.label(),
                destination.session().caller().name(),
                source,
                manifest);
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
                        throw ErrorCode.ACCESS_DENIED.error(
                                "The table %s is shared by all users, and cannot be dropped.\nAccess denied.",
                                table.name());
                    }
                })
                .orElseThrow(() -> ErrorCode.TABLE_NOT_FOUND.error("%s", absence(name, place.caslib())));
        sweeper.sweep();
        return dropped;
    }

    private Catalog.Place place(Destination destination) {
        return place(new Name(destination.session(), destination.caslib(), destination.name()));
    }

    private Catalog.Place place(Name name) {
        return new Catalog.Place(
                caslibs.resolve(new Caslibs.Lookup(name.session(), name.caslib())),
                name.name(),
                name.session().id());
    }
}
