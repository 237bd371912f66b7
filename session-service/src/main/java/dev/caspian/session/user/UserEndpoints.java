package dev.caspian.session.user;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.api.access.Audit;
import dev.caspian.api.caslib.Caslibs;
import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Identities;
import dev.caspian.engine.error.ErrorCode;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/users")
@Tag(name = "users", description = "Users, groups and tokens")
class UserEndpoints {
    record NewUser(
            @Nullable String name,
            @Nullable String password,
            @Nullable List<String> groups) {}

    /** What is absent stays as it is. */
    record UserChange(
            @Nullable String password,
            @Nullable String currentPassword,
            @Nullable List<String> groups) {}

    /** @param local false for one who signs in at an outside issuer */
    record User(String name, List<String> groups, boolean local) {
        static User of(Account account) {
            return new User(account.toCaller().name(), account.toCaller().groups(), account.isLocal());
        }
    }

    private final Users users;
    private final Identities identities;
    private final Caslibs caslibs;
    private final Audit audit;

    UserEndpoints(Users users, Identities identities, Caslibs caslibs, Audit audit) {
        this.users = users;
        this.identities = identities;
        this.caslibs = caslibs;
        this.audit = audit;
    }

    @GetMapping
    @Operation(summary = "Lists the users, or the members of a group; for administrators")
    List<User> listUsers(Caller caller, @RequestParam(defaultValue = "") String group) {
        caller.requireAdministrator("list users");
        return users.all().stream()
                .map(User::of)
                .filter(user -> group.isEmpty() || user.groups.contains(group.toLowerCase(Locale.ROOT)))
                .toList();
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Creates a user; for administrators. A group exists as soon as it has a member")
    User createUser(Caller caller, @RequestBody NewUser user) {
        caller.requireAdministrator("create users");
        Caller created = users.create(
                requireNonNullElse(user.name(), ""),
                requireNonNullElse(user.password(), ""),
                requireNonNullElse(user.groups(), List.of()));
        audit.change(caller, "Created the user " + created.name() + " in the groups " + created.groups());
        return User.of(users.get(created.name()));
    }

    @GetMapping("/{user}")
    @Operation(summary = "Describes you, or anyone for an administrator")
    User describeUser(Caller caller, @PathVariable String user) {
        if (!caller.name().equalsIgnoreCase(user)) {
            caller.requireAdministrator("see other users");
        }
        return User.of(users.get(user));
    }

    @PatchMapping("/{user}")
    @Operation(summary = "Sets a user's password or groups. You may set your own password, with currentPassword")
    User changeUser(
            Caller caller, @PathVariable String user, @RequestBody UserChange change, HttpServletRequest request) {
        if (!caller.name().equalsIgnoreCase(user) || change.groups() != null) {
            caller.requireAdministrator("change groups, or other users");
        } else if (!caller.isAdministrator()
                && identities
                        .byPassword(new Identities.Credentials(
                                user, requireNonNullElse(change.currentPassword(), ""), request.getRemoteAddr()))
                        .isEmpty()) {
            throw ErrorCode.ACCESS_DENIED.error("To change your password, give the present one as currentPassword.");
        }
        User before = User.of(users.get(user));
        if (!before.local) {
            throw ErrorCode.INVALID_VALUE.error(
                    "The password and the groups of '%s' are kept by the outside issuer. Change them there.",
                    before.name);
        }
        String hash = change.password() == null ? null : users.hash(change.password());
        if (change.groups() != null) {
            List<String> groups = Users.checkNames(change.groups());
            keepAdmin(before.name, groups);
            users.setGroups(before.name, groups);
            audit.change(caller, "Put the user " + before.name + " in the groups " + groups);
        }
        if (hash != null) {
            users.setPassword(before.name, hash);
            audit.change(caller, "Changed the password of " + before.name);
        }
        return User.of(users.get(user));
    }

    @DeleteMapping("/{user}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Removes a user with their sessions, grants and personal tables; for administrators")
    void removeUser(Caller caller, @PathVariable String user) {
        caller.requireAdministrator("remove users");
        Caller removed = users.get(user).toCaller();
        keepAdmin(removed.name(), List.of());
        // Locked out first: with a filtered grant gone, they could otherwise see more for a moment.
        users.setPassword(removed.name(), users.hash(Secrets.random(16)));
        caslibs.forgetUser(removed);
        users.remove(removed.name());
        audit.change(caller, "Removed the user " + removed.name());
    }

    private static void keepAdmin(String name, List<String> groups) {
        if (name.equals(Users.ADMIN) && !groups.contains(Caller.ADMINISTRATORS)) {
            throw ErrorCode.INVALID_VALUE.error(
                    "The user admin stays, and stays in the group administrators, so that the server always has one. Change its password instead.");
        }
    }
}
