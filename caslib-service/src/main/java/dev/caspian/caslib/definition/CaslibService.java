package dev.caspian.caslib.definition;

import static java.util.Objects.requireNonNull;

import dev.caspian.api.Home;
import dev.caspian.api.caslib.Caslib;
import dev.caspian.api.caslib.Caslibs;
import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Session;
import dev.caspian.api.session.Sessions;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
class CaslibService implements Caslibs {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_ .-]{0,255}");
    private static final Map<String, String> PREDEFINED = Map.of(
            Caslib.PUBLIC,
            "Shared and writeable caslib, accessible to all users",
            "Formats",
            "Stores user-defined formats",
            Caslib.SAMPLES,
            "Made-up tables to try things on");

    private static final Caller SERVER = new Caller("", List.of(Caller.ADMINISTRATORS));

    /** These are never changed or dropped, and most actions use one. */
    private final Map<String, CaslibRow> builtIn = new ConcurrentHashMap<>();

    private final CaslibRows rows;
    private final Sessions sessions;
    private final Home home;
    private final PathPolicy policy;

    CaslibService(CaslibRows rows, Sessions sessions, Home home, PathPolicy policy) {
        this.rows = rows;
        this.sessions = sessions;
        this.home = home;
        this.policy = policy;
        PREDEFINED.keySet().forEach(this::predefined);
    }

    @Override
    public final Caslib predefined(String name) {
        return provide(name, null, requireNonNull(PREDEFINED.get(name)), "caslibs/" + name.toLowerCase(Locale.ROOT))
                .toCaslib(home, SERVER);
    }

    private Caslib personal(Caller user) {
        return provide(user.personalCaslib(), user.name(), "Personal File System Caslib", "users/" + user.name())
                .toCaslib(home, user);
    }

    /** Finds a caslib of the server's own, and creates it on first use. */
    private CaslibRow provide(String name, @Nullable String owner, String description, String path) {
        return builtIn.computeIfAbsent(name, _ -> findOrCreate(name, owner, description, path));
    }

    private CaslibRow findOrCreate(String name, @Nullable String owner, String description, String path) {
        Optional<CaslibRow> row = rows.global(Schema.key(name));
        if (row.isEmpty()) {
            home.folder(path);
            try {
                rows.saveAndFlush(new CaslibRow(name, owner, description, path));
            } catch (DataIntegrityViolationException _) {
                // Another request was first.
            }
            row = rows.global(Schema.key(name));
        }
        return row.orElseThrow();
    }

    @Override
    public Caslib resolve(Lookup lookup) {
        Session session = lookup.session();
        String name = lookup.name() == null || lookup.name().isBlank()
                ? session.options().caslib()
                : lookup.name();
        return find(session, name)
                .orElseThrow(() -> ErrorCode.CASLIB_NOT_FOUND.error(
                        "The caslib '%s' does not exist in this session.%s",
                        Hints.shorten(name),
                        Hints.suggest(
                                name, list(session).stream().map(Caslib::name).toList())));
    }

    private Optional<Caslib> find(Session session, String name) {
        if (name.equalsIgnoreCase("casuser")
                || name.equalsIgnoreCase(session.caller().personalCaslib())) {
            return Optional.of(personal(session.caller()));
        }
        return rows.named(Schema.key(name), session.id(), session.caller().name()).stream()
                .filter(row -> row.isOpenTo(session.caller()))
                .findFirst()
                .map(row -> row.toCaslib(home, session.caller()));
    }

    @Override
    public List<Caslib> list(Session session) {
        personal(session.caller());
        return rows.visible(session.id(), session.caller().name()).stream()
                .filter(row -> row.isOpenTo(session.caller()))
                .map(row -> row.toCaslib(home, session.caller()))
                .sorted(Comparator.comparing(Caslib::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    @Override
    public Caslib add(Definition definition) {
        Session session = definition.session();
        if (!NAME.matcher(definition.name()).matches()) {
            throw ErrorCode.INVALID_VALUE.error(
                    "'%s' cannot name a caslib. Use up to 256 letters, digits and underscores, not starting with a digit.",
                    Hints.shorten(definition.name()));
        }
        if (!definition.local() && !session.caller().isAdministrator()) {
            throw ErrorCode.ACCESS_DENIED.error(
                    "Only an administrator may add a global caslib. Use session=true.\nAccess denied.");
        }
        Stream<Path> shared = rows.visible(session.id(), session.caller().name()).stream()
                .map(row -> row.toCaslib(home, SERVER))
                .filter(caslib -> !caslib.local())
                .map(caslib -> Path.of(caslib.path()));
        Path folder = policy.check(
                session.caller(),
                definition.path(),
                Stream.concat(Stream.of(home.root()), shared).toList());
        if (find(session, definition.name()).isPresent()) {
            throw duplicate(definition.name());
        }
        try {
            if (definition.createDirectory()) {
                Files.createDirectories(folder);
            }
            return rows.saveAndFlush(new CaslibRow(definition, folder)).toCaslib(home, session.caller());
        } catch (DataIntegrityViolationException e) {
            throw duplicate(definition.name());
        } catch (IOException e) {
            throw ErrorCode.INVALID_VALUE.error(
                    "The folder %s could not be created. Check that the server may write there.", folder);
        }
    }

    private static CaspianException duplicate(String name) {
        return ErrorCode.CASLIB_EXISTS.error(
                "Duplicate Caslib\nCould not add caslib '%s'. Make sure that the caslib does not already exist and that you have permissions to add caslibs to Cloud Analytic Services.",
                name);
    }

    @Override
    public Caslib drop(Lookup lookup) {
        Caslib caslib = resolve(lookup);
        if (rows.findById(caslib.id()).filter(CaslibRow::isBuiltIn).isPresent()) {
            throw ErrorCode.ACCESS_DENIED.error(
                    "The caslib '%s' belongs to the server, and cannot be dropped. Drop its tables instead.\nAccess denied.",
                    caslib.name());
        }
        rows.deleteById(caslib.id());
        return caslib;
    }

    @Override
    public Set<UUID> gone(Set<UUID> ids) {
        Set<UUID> gone = new HashSet<>(ids);
        gone.removeAll(rows.ids());
        return gone;
    }

    @Scheduled(fixedDelay = 1000)
    void dropCaslibsOfEndedSessions() {
        sessions.gone(rows.sessions()).forEach(rows::deleteOfSession);
    }
}
