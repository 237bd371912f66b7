package dev.caspian.action.table;

import dev.caspian.action.data.ImportParam;
import dev.caspian.action.data.OutParam;
import dev.caspian.action.parameter.OtherParams;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.api.Home;
import dev.caspian.api.caslib.Caslibs;
import dev.caspian.api.table.Destination;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.sources.FileFormats;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The two ways to bring a file into memory. */
@Component
class Loading {
    private static final long LONGEST_UPLOAD = 64L << 30;
    static final String CAS_OUT = "the table to create";
    static final String IMPORT_OPTIONS = "how to read the file";

    @OtherParams(
            refused = {"dataSourceOptions", "whereTable"},
            ignored = {"readAhead", "singlePass"})
    record Load(
            @Param("the file, relative to its caslib") String path,

            @Param(value = "the file's caslib; the active one if absent", role = "isCasLib") @Nullable
            String caslib,

            @Param(value = CAS_OUT + "; named after the file if absent", role = "isOutTableDef") @Nullable
            OutParam casOut,

            @Param(value = IMPORT_OPTIONS, alias = "import") @Nullable
            ImportParam importOptions,

            @Param(value = "a SAS WHERE expression that selects the rows to keep", fallback = "")
            String where,

            @Param(value = "the columns to keep; all if absent", role = "isVar")
            List<Kept> vars,

            @Param(value = "the same as casOut.promote", fallback = "false")
            boolean promote) {}

    @OtherParams(refused = {"label", "format", "formattedLength", "nfl", "nfd"})
    record Kept(@Param("the column's name") String name) {}

    record Upload(
            @Param(value = CAS_OUT, role = "isOutTableDef") @Nullable
            OutParam casOut,

            @Param(value = IMPORT_OPTIONS, alias = "import") @Nullable
            ImportParam importOptions) {}

    private final Tables tables;
    private final Caslibs caslibs;
    private final Home home;

    Loading(Tables tables, Caslibs caslibs, Home home) {
        this.tables = tables;
        this.caslibs = caslibs;
        this.home = home;
    }

    @Action(
            value = "Loads a file of a caslib into memory",
            example = "{'caslib': 'Samples', 'path': 'weather.csv', 'casOut': {'name': 'weather', 'replace': true}}")
    void loadTable(Load parameters, Call call) {
        String path = parameters.path();
        String extension = FileFormats.extension(path);
        String stem = extension.isEmpty() ? path : path.substring(0, path.lastIndexOf('.'));
        Destination given = OutParam.toDestination(parameters.casOut(), call.session(), stem.replace('/', '.'));
        Destination destination = parameters.promote() ? given.promoted() : given;
        try {
            TableVersion table = report(
                    tables.load(new Tables.Load(
                            new Tables.Name(call.session(), parameters.caslib(), path),
                            ImportParam.toOptions(parameters.importOptions()),
                            parameters.where(),
                            parameters.vars().stream().map(Kept::name).toList(),
                            destination)),
                    call);
            call.reply()
                    .note("Cloud Analytic Services made the file " + path + " available as table " + table.name()
                            + " in caslib " + table.caslib() + ".");
        } catch (CaspianException e) {
            // Scripts that load a table "unless it is there" go on with these two keys.
            if (e.code() == ErrorCode.TABLE_EXISTS) {
                call.reply()
                        .put(
                                "caslib",
                                caslibs.resolve(new Caslibs.Lookup(call.session(), destination.caslib()))
                                        .name());
                call.reply().put("tableName", Schema.key(destination.name()));
            }
            throw e;
        }
    }

    @Action(
            value = "Loads the request's body into memory",
            example = "{'casOut': {'name': 'visits', 'replace': true}, 'importOptions': {'fileType': 'CSV'}}",
            takesFile = true)
    void upload(Upload parameters, Call call) throws IOException {
        Destination destination = OutParam.toDestination(parameters.casOut(), call.session());
        tables.check(destination);
        String spooled = UUID.randomUUID().toString();
        Path file = home.spool().resolve(spooled);
        try {
            spool(call.file(), file);
            TableVersion table = report(
                    tables.upload(
                            new Tables.Upload(spooled, ImportParam.toOptions(parameters.importOptions()), destination)),
                    call);
            call.reply()
                    .note("Cloud Analytic Services made the uploaded file available as table " + table.name()
                            + " in caslib " + table.caslib() + ".");
            call.reply()
                    .note("The table " + table.name() + " has been created in caslib " + table.caslib()
                            + " from binary data uploaded to Cloud Analytic Services.");
        } finally {
            Files.deleteIfExists(file);
        }
    }

    private static void spool(InputStream body, Path file) {
        try (OutputStream out = Files.newOutputStream(file)) {
            byte[] buffer = new byte[1 << 18];
            long total = 0;
            for (int count; (count = body.readNBytes(buffer, 0, buffer.length)) > 0; out.write(buffer, 0, count)) {
                if ((total += count) > LONGEST_UPLOAD) {
                    throw ErrorCode.LIMIT_EXCEEDED.error(
                            "The upload is larger than the limit of 64 GB. Put the file in a caslib, and use table.loadTable.");
                }
            }
        } catch (IOException e) {
            throw ErrorCode.FILE_UNREADABLE.error(
                    "The upload did not arrive whole, or the server's disk is full. Nothing was loaded; send it again.");
        }
    }

    private static TableVersion report(Tables.Opened loaded, Call call) {
        call.reply().log(loaded.log());
        call.reply().put("caslib", loaded.table().caslib());
        call.reply().put("tableName", loaded.table().name());
        call.reply().changed("Tables");
        return loaded.table();
    }
}
