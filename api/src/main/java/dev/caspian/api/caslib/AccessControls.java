package dev.caspian.api.caslib;

import dev.caspian.api.access.Control;
import dev.caspian.api.access.Permission;
import dev.caspian.api.session.Session;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.error.Hints;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.service.annotation.HttpExchange;
import org.springframework.web.service.annotation.PostExchange;

/** Sets and explains the access controls of global caslibs. */
@ResponseBody
@HttpExchange("/internal/controls")
public interface AccessControls {
    /** A caslib, a table or a column. A name that is not needed is empty. */
    record Target(String caslib, String table, String column) {
        public Target {
            table = Control.tableKey(table);
            column = Schema.key(column);
        }

        public String describe() {
            return (column.isEmpty() ? "" : "the column " + Hints.shorten(column) + " of ")
                    + (table.isEmpty() ? "" : "the table " + Hints.shorten(table) + " in ")
                    + "caslib " + Hints.shorten(caslib);
        }
    }

    /** @param remove whether to remove the identity's control of that permission, whatever it says */
    record Edit(String caslib, Control control, boolean remove) {}

    /** @param cleared objects that first lose all their own controls */
    record Update(Session session, List<Target> cleared, List<Edit> edits) {}

    /** @param tables the names whose controls cover the target: none for a caslib, and its source's too for a loaded table */
    record Question(Session session, Target target, List<String> tables) {}

    /**
     * What an identity may do with an object.
     *
     * @param codes as CAS numbers them: 1 denied, 3 granted and 4 granted with a filter by the object's own controls, and
     *     2, 5 and 6 by inheritance
     */
    record Effective(String identity, boolean group, Map<Permission, Integer> codes, String filter) {}

    /**
     * A table or some of its columns are about to get new names.
     *
     * @param tables the names whose controls cover the table now, with its own first
     * @param columns the new name of each column that is renamed
     */
    record Renaming(Session session, String caslib, List<String> tables, String newName, Map<String, String> columns) {}

    /** All of it happens, or none. */
    @PostExchange("/update")
    void update(@RequestBody Update update);

    /** The controls on an object and on those inside it. */
    @PostExchange("/list")
    List<Control> list(@RequestBody Question question);

    /** For each identity that has a control on the object or above it; or for the caller alone, who does not manage it. */
    @PostExchange("/effective")
    List<Effective> effective(@RequestBody Question question);

    /** Gives the new names the controls of the old ones, so that renaming exposes nothing. If there are any, that needs ManageAccess. */
    @PostExchange("/carry")
    void carry(@RequestBody Renaming renaming);
}
