package dev.caspian.caslib.definition;

import dev.caspian.api.Home;
import dev.caspian.api.caslib.Caslib;
import dev.caspian.api.caslib.Caslibs;
import dev.caspian.api.session.Caller;
import dev.caspian.engine.column.Schema;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.nio.file.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A caslib as it is stored. */
@Entity
@Table(schema = "caslibs", name = "caslib")
class CaslibRow {
    @Id
    private UUID id = UUID.randomUUID();

    private String name = "";

    @SuppressWarnings("UnusedVariable") // read by queries
    private String nameKey = "";

    private @Nullable UUID sessionId;
    private @Nullable String owner;
    private String description = "";
    private String path = "";
    private boolean subdirectories = true;
    private boolean hidden;

    protected CaslibRow() {}

    /** One that the server makes itself, in a subfolder of its home. */
    CaslibRow(String name, @Nullable String owner, String description, String path) {
        this.name = name;
        this.nameKey = Schema.key(name);
        this.owner = owner;
        this.description = description;
        this.path = path;
    }

    CaslibRow(Caslibs.Definition definition, Path folder) {
        this(definition.name(), null, definition.description(), folder.toString());
        sessionId = definition.local() ? definition.session().id() : null;
        subdirectories = definition.subdirectories();
        hidden = definition.hidden();
    }

    /** Whether the server made it, and would make it again. */
    boolean isBuiltIn() {
        return !Path.of(path).isAbsolute();
    }

    /** A global caslib that an administrator added may point anywhere, so it is for administrators only. */
    boolean isOpenTo(Caller caller) {
        return isBuiltIn() || sessionId != null || caller.isAdministrator();
    }

    Caslib toCaslib(Home home, Caller caller) {
        boolean writable = owner != null || sessionId != null || name.equals(Caslib.PUBLIC) || caller.isAdministrator();
        String folder = home.root().resolve(path).toString();
        return new Caslib(
                id,
                name,
                description,
                folder.endsWith("/") ? folder : folder + "/",
                subdirectories,
                sessionId != null,
                owner != null,
                hidden,
                writable);
    }
}
