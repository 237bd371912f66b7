package dev.caspian.caslib.control;

import dev.caspian.api.access.Audit;
import dev.caspian.api.access.Control;
import dev.caspian.api.access.Permission;
import dev.caspian.api.access.Rights;
import dev.caspian.api.caslib.AccessControls;
import dev.caspian.api.caslib.Caslib;
import dev.caspian.api.caslib.Caslibs;
import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Identities;
import dev.caspian.api.session.Session;
import dev.caspian.engine.error.ErrorCode;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.springframework.stereotype.Service;

@Service
class AccessControlService implements AccessControls {
    private final Caslibs caslibs;
    private final ControlStore store;
    private final Identities identities;
    private final Audit audit;

    AccessControlService(Caslibs caslibs, ControlStore store, Identities identities, Audit audit) {
        this.caslibs = caslibs;
        this.store = store;
        this.identities = identities;
        this.audit = audit;
    }

    @Override
    public void update(Update update) {
        Session session = update.session();
        Map<UUID, List<Consumer<Set<Control>>>> steps = new LinkedHashMap<>();
        List<String> log = new ArrayList<>();
        for (Target target : update.cleared()) {
            steps.computeIfAbsent(managed(session, target).id(), _ -> new ArrayList<>())
                    .add(controls -> controls.removeIf(control -> control.isOn(target.table(), target.column())));
            log.add("Removed all controls from " + target.describe());
        }
        for (Edit edit : update.edits()) {
            Control control = edit.control();
            Target target = new Target(edit.caslib(), control.table(), control.column());
            steps.computeIfAbsent(managed(session, target).id(), _ -> new ArrayList<>())
                    .add(controls -> apply(edit, controls));
            log.add(describe(edit, target));
        }
        store.edit(
                steps.keySet(),
                (caslib, controls) -> steps.getOrDefault(caslib, List.of()).forEach(step -> step.accept(controls)));
        log.forEach(what -> audit.change(session.caller(), what));
    }

    private static void apply(Edit edit, Set<Control> controls) {
        Control given = edit.control();
        controls.removeIf(control -> control.isOn(given.table(), given.column())
                && control.identity().equals(given.identity())
                && control.group() == given.group()
                && control.permission() == given.permission());
        if (!edit.remove()) {
            controls.add(given);
        }
    }

    private static String describe(Edit edit, Target target) {
        Control control = edit.control();
        return (edit.remove() ? "Removed the control of " : control.granted() ? "Granted " : "Denied ")
                + control.permission().title() + " on " + target.describe() + " for the "
                + (control.group() ? "group " : "user ") + control.identity()
                + (control.filter().isEmpty() ? "" : " where " + control.filter());
    }

    private Caslib shared(Session session, Target target) {
        Caslib caslib = caslibs.resolve(new Caslibs.Lookup(session, target.caslib()));
        if (!caslib.isShared()) {
            throw ErrorCode.INVALID_VALUE.error(
                    "The caslib %s is yours alone, and has no access controls. Share tables in a global caslib, such as Public.",
                    caslib.name());
        }
        return caslib;
    }

    private Caslib managed(Session session, Target target) {
        Caslib caslib = shared(session, target);
        caslib.policy().rights(target.table()).require(Permission.MANAGEACCESS, target.describe());
        return caslib;
    }

    @Override
    public List<Control> list(Question question) {
        Target target = question.target();
        Caslib caslib = managed(question.session(), target);
        return store.of(caslib.id()).stream()
                .filter(control -> target.table().isEmpty()
                        ? caslib.policy().rights(control.table()).has(Permission.MANAGEACCESS)
                        : control.table().equals(target.table()))
                .filter(control -> target.column().isEmpty() || control.column().equals(target.column()))
                .toList();
    }

    @Override
    public List<Effective> effective(Question question) {
        Target target = question.target();
        Caslib caslib = shared(question.session(), target);
        Rights rights = caslib.policy().rights(target.table());
        List<Control> controls = store.of(caslib.id());
        List<String> tables =
                question.tables().stream().map(Control::tableKey).distinct().toList();
        if (!rights.has(Permission.MANAGEACCESS)) {
            rights.require(Permission.READINFO, target.describe());
            // The answer for a hidden column would tell it from one that does not exist, and a filter may name one.
            if (!target.column().isEmpty()) {
                rights.require(Permission.MANAGEACCESS, target.describe());
            }
            Effective own = EffectiveAccess.of(question.session().caller(), false, controls, tables, target.column());
            return List.of(new Effective(own.identity(), false, own.codes(), ""));
        }
        return controls.stream()
                .filter(control -> control.isOn("", "")
                        || tables.stream()
                                .anyMatch(table -> control.isOn(table, "") || control.isOn(table, target.column())))
                .map(control -> Map.entry(control.identity(), control.group()))
                .distinct()
                .sorted(Map.Entry.comparingByKey())
                .map(identity -> EffectiveAccess.of(
                        member(identity.getKey(), identity.getValue()),
                        identity.getValue(),
                        controls,
                        tables,
                        target.column()))
                .toList();
    }

    /** A group is explained through a user who is in it and in no other. */
    private Caller member(String identity, boolean group) {
        return group
                ? new Caller("", List.of(identity))
                : identities.named(identity).orElse(new Caller(identity, List.of()));
    }

    @Override
    public void carry(Renaming renaming) {
        Caslib caslib = caslibs.resolve(new Caslibs.Lookup(renaming.session(), renaming.caslib()));
        Target target = new Target(caslib.name(), renaming.newName(), "");
        store.edit(List.of(caslib.id()), (_, controls) -> {
            int before = controls.size();
            Renamings.carry(renaming, controls);
            // A file may have the new name too, and would come under them.
            if (controls.size() > before) {
                caslib.policy()
                        .rights(target.table())
                        .require(
                                Permission.MANAGEACCESS,
                                target.describe() + ", which would get the controls of the old name");
            }
        });
    }
}
