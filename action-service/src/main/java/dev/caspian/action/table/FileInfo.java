package dev.caspian.action.table;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.action.parameter.OtherParams;
import dev.caspian.action.parameter.Param;
import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultTable;
import dev.caspian.api.caslib.Caslib;
import dev.caspian.api.caslib.Caslibs;
import dev.caspian.sources.FileFormats;
import dev.caspian.sources.folder.Folder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class FileInfo {
    @OtherParams(
            refused = {"kbytes", "rowCount", "dataSourceOptions"},
            ignored = "allFiles")
    record Parameters(
            @Param(value = "a subfolder, or a file name in which % stands for any text", fallback = "")
            String path,

            @Param(value = "the caslib; the active one if absent", role = "isCasLib") @Nullable
            String caslib,

            @Param(value = "whether to list folders too", fallback = "true")
            boolean includeDirectories) {}

    private final Caslibs caslibs;

    FileInfo(Caslibs caslibs) {
        this.caslibs = caslibs;
    }

    @Action(value = "Lists the files of a caslib", example = "{'caslib': 'Samples'}")
    void fileInfo(Parameters parameters, Call call) {
        Caslib caslib = caslibs.resolve(new Caslibs.Lookup(call.session(), parameters.caslib()));
        List<Folder.Entry> entries = caslib.files().list(parameters.path()).stream()
                .filter(entry -> parameters.includeDirectories() || !entry.isFolder())
                .toList();
        call.reply()
                .put(ResultTable.over(entries)
                        .text("Permission", Folder.Entry::permission)
                        .text("Owner", Folder.Entry::owner)
                        .text("Group", Folder.Entry::group)
                        .text("Name", Folder.Entry::name)
                        .integer("Size", entry -> requireNonNullElse(entry.size(), ResultTable.MISSING_INTEGER))
                        .text(
                                "Encryption",
                                entry -> FileFormats.extension(entry.name()).equals("sashdat") ? "NONE" : "")
                        .text("Time", entry -> Times.formatted(entry.modified(), call))
                        .number("ModTime", entry -> Times.seconds(entry.modified()))
                        .build("FileInfo", "File Information for Caslib " + caslib.name()));
    }
}
