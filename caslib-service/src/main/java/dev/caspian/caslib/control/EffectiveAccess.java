package dev.caspian.caslib.control;

import dev.caspian.api.access.Control;
import dev.caspian.api.access.Permission;
import dev.caspian.api.access.Policy;
import dev.caspian.api.caslib.AccessControls;
import dev.caspian.api.session.Caller;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Says, for each permission, what the controls come to and where that was decided. */
final class EffectiveAccess {
    private EffectiveAccess() {}

    /** @param tables the keys whose controls cover the target; none for a caslib */
    static AccessControls.Effective of(
            Caller member, boolean group, List<Control> controls, List<String> tables, String column) {
        Policy policy = Policy.of(member, false, controls);
        Map<Permission, Integer> codes = new EnumMap<>(Permission.class);
        List<String> filters = new ArrayList<>();
        for (Permission permission : Permission.values()) {
            List<Policy.Decision> ofTable = decisions(policy, tables, "", permission);
            List<Policy.Decision> ofCaslib = decisions(policy, List.of(""), "", permission);
            List<Policy.Decision> own = tables.isEmpty() ? ofCaslib : decisions(policy, tables, column, permission);
            // A column's grant cannot give more than its table does.
            List<Policy.Decision> deciding = ofTable.isEmpty() ? ofCaslib : ofTable;
            List<String> rowFilters = deciding.stream()
                    .filter(decision -> !decision.filters().isEmpty())
                    .map(decision -> String.join(" or ", decision.filters()))
                    .toList();
            if (!own.stream().allMatch(Policy.Decision::granted)) {
                codes.put(permission, 1);
            } else if (deciding.isEmpty() || !deciding.stream().allMatch(Policy.Decision::granted)) {
                codes.put(permission, 2);
            } else {
                codes.put(permission, (own.isEmpty() ? 5 : 3) + (rowFilters.isEmpty() ? 0 : 1));
                filters.addAll(rowFilters);
            }
        }
        String filter = filters.size() > 1 ? "(" + String.join(") and (", filters) + ")" : String.join("", filters);
        return new AccessControls.Effective(group ? member.groups().getFirst() : member.name(), group, codes, filter);
    }

    private static List<Policy.Decision> decisions(
            Policy policy, List<String> tables, String column, Permission permission) {
        return tables.stream()
                .flatMap(table -> policy.decide(table, column, permission).stream())
                .toList();
    }
}
