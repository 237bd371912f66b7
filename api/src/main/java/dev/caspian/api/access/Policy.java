package dev.caspian.api.access;

import dev.caspian.api.session.Caller;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The controls of one caslib that apply to one caller, and what follows from them.
 *
 * @param administers whether the caller has assumed a role that lifts all controls but those on values
 * @param byTable those of the caslib itself are under the empty name
 */
public record Policy(Caller caller, boolean administers, Map<String, List<Control>> byTable) {
    private static final Map<String, List<Control>> OPEN =
            Map.of("", Control.grants("", Control.EVERYONE, true, List.of(Permission.values())));

    /** @param filters a row is let through if it passes any; none means every row */
    public record Decision(boolean granted, List<String> filters) {}

    public static Policy of(Caller caller, boolean administers, List<Control> controls) {
        return new Policy(
                caller,
                administers,
                controls.stream()
                        .filter(control -> control.appliesTo(caller))
                        .collect(Collectors.groupingBy(Control::table)));
    }

    /** For a caslib that is the caller's own. */
    public static Policy open(Caller caller) {
        return new Policy(caller, false, OPEN);
    }

    /** What an object's own controls say. Among those of the best rank a denial wins, and then a plain grant. */
    public Optional<Decision> decide(String table, String column, Permission permission) {
        List<Control> best = new ArrayList<>();
        for (Control control : byTable.getOrDefault(table, List.of())) {
            if (control.permission() == permission && control.column().equals(column)) {
                if (!best.isEmpty() && control.rank() < best.getFirst().rank()) {
                    best.clear();
                }
                if (best.isEmpty() || control.rank() == best.getFirst().rank()) {
                    best.add(control);
                }
            }
        }
        if (best.isEmpty()) {
            return Optional.empty();
        }
        boolean granted = true;
        List<String> filters = new ArrayList<>();
        for (Control control : best) {
            granted &= control.granted();
            filters.add(control.filter());
        }
        return Optional.of(new Decision(granted, !granted || filters.contains("") ? List.of() : filters));
    }

    /** Whether the caller may know of the caslib, for its own sake or for a table's. */
    public boolean revealsCaslib() {
        return administers
                || isGranted("", Permission.READINFO)
                || byTable.keySet().stream()
                        .anyMatch(table ->
                                isGranted(table, Permission.READINFO) || isGranted(table, Permission.MANAGEACCESS));
    }

    private boolean isGranted(String table, Permission permission) {
        return decide(table, "", permission).filter(Decision::granted).isPresent();
    }

    /**
     * The caller's rights on the caslib, or on a table or a file.
     *
     * @param names none for the caslib. A table is known by its own name and by its source's: each of them that has a say
     *     must agree, and if none has, the caslib decides
     */
    public Rights rights(String... names) {
        Set<String> tables = new LinkedHashSet<>();
        for (String name : names) {
            tables.add(Control.tableKey(name));
        }
        tables.retainAll(byTable.keySet());
        Set<Permission> permissions = EnumSet.noneOf(Permission.class);
        List<String> rowFilters = new ArrayList<>();
        for (Permission permission : Permission.values()) {
            List<Decision> decisions = new ArrayList<>();
            tables.forEach(table -> decide(table, "", permission).ifPresent(decisions::add));
            boolean granted = !decisions.isEmpty() || isGranted("", permission);
            for (Decision decision : decisions) {
                granted &= decision.granted;
                if (!decision.filters.isEmpty()) {
                    rowFilters.add(RowFilters.anyOf(decision.filters, caller));
                }
            }
            if (granted || (administers && !permission.touchesValues())) {
                permissions.add(permission);
            }
        }
        if (!permissions.contains(Permission.READINFO)) {
            // Or one careless denial to everyone would leave no one who could take it back.
            permissions.retainAll(Set.of(Permission.MANAGEACCESS));
        }
        Set<String> hidden = columnsDenied(tables, Permission.READINFO);
        Set<String> unreadable = columnsDenied(tables, Permission.SELECT);
        unreadable.addAll(hidden);
        return new Rights(permissions, rowFilters, administers ? Set.of() : hidden, unreadable);
    }

    private Set<String> columnsDenied(Set<String> tables, Permission permission) {
        Set<String> denied = new HashSet<>();
        for (String table : tables) {
            byTable.getOrDefault(table, List.of()).stream()
                    .map(Control::column)
                    .distinct()
                    .filter(column -> !column.isEmpty()
                            && decide(table, column, permission)
                                    .filter(decision -> !decision.granted)
                                    .isPresent())
                    .forEach(denied::add);
        }
        return denied;
    }
}
