package dev.caspian.table.name;

import dev.caspian.api.access.Permission;
import dev.caspian.api.caslib.Caslib;
import dev.caspian.api.caslib.Caslibs;
import dev.caspian.api.session.Session;
import dev.caspian.api.table.TableVersion;
import dev.caspian.api.table.Tables;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import dev.caspian.table.catalog.Catalog;
import dev.caspian.table.catalog.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Finds tables as one caller sees them: with the caller's rights, and without those that the caller may not know of. */
@Component
public class TableNames {
    private final Caslibs caslibs;
    private final Catalog catalog;

    TableNames(Caslibs caslibs, Catalog catalog) {
        this.caslibs = caslibs;
        this.catalog = catalog;
    }

    public Caslib caslib(Tables.Name name) {
        return caslibs.resolve(new Caslibs.Lookup(name.session(), name.caslib()));
    }

    /** A session table is its owner's alone, and is not checked. */
    public static TableVersion withRights(TableVersion table, Caslib caslib) {
        return table.global()
                ? table.with(caslib.policy().rights(table.controlNames().toArray(String[]::new)))
                : table;
    }

    private static List<TableVersion> revealed(List<TableVersion> tables, Caslib caslib) {
        List<TableVersion> revealed = new ArrayList<>();
        for (TableVersion table : tables) {
            TableVersion seen = withRights(table, caslib);
            if (seen.rights().has(Permission.READINFO)) {
                revealed.add(seen);
            }
        }
        return revealed;
    }

    /** The session's table, which hides the other, and then the global one. */
    public List<TableVersion> named(Tables.Name name, Caslib caslib) {
        return revealed(catalog.named(place(name, caslib)), caslib);
    }

    private static Place place(Tables.Name name, Caslib caslib) {
        return new Place(caslib, name.name(), name.session().id());
    }

    public TableVersion get(Tables.Name name, Caslib caslib) {
        return named(name, caslib).stream().findFirst().orElseThrow(() -> notFound("", name, caslib));
    }

    public List<TableVersion> list(Caslib caslib, Session session) {
        return revealed(catalog.list(caslib, session.id()), caslib);
    }

    public static List<String> hidingNote(List<TableVersion> named) {
        return named.size() < 2
                ? List.of()
                : List.of("NOTE: The session table " + named.getFirst().name()
                        + " hides the global table of that name in caslib "
                        + named.getLast().caslib() + ".");
    }

    /** @param lead lines to put before the explanation */
    public CaspianException notFound(String lead, Tables.Name name, Caslib caslib) {
        CaspianException failure = ErrorCode.TABLE_NOT_FOUND.error(
                "%sThere is no table '%s' in caslib %s.%s",
                lead, Hints.shorten(name.name()), caslib.name(), advice(name, caslib));
        catalog.named(place(name, caslib)).forEach(hidden -> failure.concealing(hidden.describe()));
        return failure;
    }

    private String advice(Tables.Name name, Caslib caslib) {
        Set<UUID> elsewhere = catalog.caslibsWith(place(name, caslib));
        List<String> places = caslibs.list(name.session()).stream()
                .filter(other ->
                        elsewhere.contains(other.id()) && !named(name, other).isEmpty())
                .map(Caslib::name)
                .toList();
        if (!places.isEmpty()) {
            return " There is one in caslib " + String.join(", and in ", places) + ".";
        }
        List<String> known = list(caslib, name.session()).stream()
                .map(TableVersion::name)
                .distinct()
                .toList();
        return known.isEmpty()
                ? " Load one with table.loadTable, or name another caslib."
                : Hints.suggest(name.name(), known);
    }
}
