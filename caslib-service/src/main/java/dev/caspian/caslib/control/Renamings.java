package dev.caspian.caslib.control;

import dev.caspian.api.access.Control;
import dev.caspian.api.caslib.AccessControls;
import dev.caspian.engine.column.Schema;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Controls attach to names. So that a new name is no way round them, it gets a copy; the old name keeps its own. */
final class Renamings {
    private Renamings() {}

    static void carry(AccessControls.Renaming renaming, Set<Control> controls) {
        List<String> tables =
                renaming.tables().stream().map(Control::tableKey).distinct().toList();
        Set<Control> before = Set.copyOf(controls);
        String from = tables.getFirst();
        // Under the table's own name only: its source file's columns have not changed.
        renaming.columns()
                .forEach((oldName, newName) -> copy(
                        before,
                        control -> tables.contains(control.table())
                                && control.column().equals(Schema.key(oldName)),
                        control -> control.isOn(from, Schema.key(newName)),
                        control -> control.on(from, Schema.key(newName)),
                        newName,
                        controls));
        String to = Control.tableKey(renaming.newName());
        copy(
                Set.copyOf(controls),
                control -> control.table().equals(from),
                control -> control.table().equals(to),
                control -> control.on(to, control.column()),
                renaming.newName(),
                controls);
    }

    private static void copy(
            Set<Control> known,
            Predicate<Control> isOld,
            Predicate<Control> isNew,
            UnaryOperator<Control> moved,
            String newName,
            Set<Control> controls) {
        Set<Control> carried = known.stream().filter(isOld).map(moved).collect(Collectors.toSet());
        Set<Control> there = known.stream().filter(isNew).collect(Collectors.toSet());
        if (!carried.isEmpty() && !there.isEmpty() && !carried.equals(there)) {
            throw ErrorCode.ACCESS_DENIED.error(
                    "The name %s is under other access controls than the old name. Choose another, or have the controls made the same.\nAccess denied.",
                    Hints.shorten(newName));
        }
        controls.addAll(carried);
    }
}
