package dev.caspian.caslib.control;

import dev.caspian.api.access.Control;
import dev.caspian.api.access.Permission;
import dev.caspian.api.access.Policy;
import dev.caspian.api.caslib.AccessControls;
import dev.caspian.api.session.Caller;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Says, for each permission, what the controls come to and where that was decided. */
final class EffectiveAccess {
    private EffectiveAccess() {}

    static AccessControls.Effective of(
            Caller member, boolean group, List<Control> controls, AccessControls.Target target) {
        Policy policy = Policy.of(member, false, controls);
        Map<Permission, Integer> codes = new EnumMap<>(Permission.class);
        List<String> filters = List.of();
        for (Permission permission : Permission.values()) {
            Optional<Policy.Decision> own = policy.decide(target.table(), target.column(), permission);
            Policy.Decision table = policy.decide(target.table(), "", permission)
                    .or(() -> policy.decide("", "", permission))
                    .orElse(new Policy.Decision(false, List.of()));
            // A column's grant cannot give more than its table does.
            if (own.filter(decision -> !decision.granted()).isPresent()) {
                codes.put(permission, 1);
            } else if (!table.granted()) {
                codes.put(permission, 2);
            } else {
                codes.put(
                        permission, (own.isPresent() ? 3 : 5) + (table.filters().isEmpty() ? 0 : 1));
                filters = permission == Permission.SELECT ? table.filters() : filters;
            }
        }
        return new AccessControls.Effective(
                group ? member.groups().getFirst() : member.name(), group, codes, String.join(" or ", filters));
    }
}
