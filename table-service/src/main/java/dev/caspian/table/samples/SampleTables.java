package dev.caspian.table.samples;

import dev.caspian.api.caslib.Caslib;
import dev.caspian.api.caslib.Caslibs;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
import dev.caspian.engine.table.Manifest;
import dev.caspian.engine.table.Storage;
import dev.caspian.grid.Grid;
import dev.caspian.grid.Lease;
import dev.caspian.grid.Segments;
import dev.caspian.sources.format.ImportOptions;
import dev.caspian.table.catalog.Catalog;
import dev.caspian.table.catalog.Place;
import dev.caspian.table.load.FileLoader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.stereotype.Component;

/** Puts each sample in the Samples caslib at start-up, both as a file and as a global table. */
@Component
class SampleTables implements SmartInitializingSingleton {
    private final Caslibs caslibs;
    private final Catalog catalog;
    private final FileLoader loader;
    private final Segments segments;

    SampleTables(Caslibs caslibs, Catalog catalog, FileLoader loader, Grid grid) {
        this.caslibs = caslibs;
        this.catalog = catalog;
        this.loader = loader;
        this.segments = grid.segments();
    }

    @Override
    public void afterSingletonsInstantiated() {
        Caslib caslib = caslibs.predefined(Caslib.SAMPLES);
        for (SampleData.Sample sample : SampleData.ALL) {
            String fileName = sample.name() + ".csv";
            try (Lease lease = segments.lease()) {
                Path file = Files.writeString(
                        Files.createDirectories(Path.of(caslib.path())).resolve(fileName), sample.toCsv());
                Tables.Reading reading = new Tables.Reading(ImportOptions.DEFAULTS, Storage.USUAL, lease.id());
                Manifest manifest = loader.load(file, fileName, reading).manifest();
                TableVersion.Source source = new TableVersion.Source(
                        caslib.name(), fileName, Files.getLastModifiedTime(file).toInstant());
                catalog.put(
                        new Place(caslib, sample.name(), null),
                        _ -> {},
                        new Catalog.Content(sample.label(), 0, "", source, null, false, manifest));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
