package dev.caspian.server;

import dev.caspian.api.session.Caller;
import dev.caspian.session.user.Users;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the administrator's password can be found. There is no default one.
 *
 * @param isGiven whether the password in the settings is the right one
 * @param justMade the password, if this start made it up
 */
record AdminPassword(Path file, boolean isGiven, @Nullable String justMade) {
    /** Creates the administrator at the first start. */
    static AdminPassword provide(Users users, Path home, @Nullable String given) throws IOException {
        Path file = home.resolve("admin-password");
        if (users.exists(Users.ADMIN)) {
            return new AdminPassword(file, given != null && users.hasPassword(Users.ADMIN, given), null);
        }
        String password = given != null ? given : PrivateFiles.secret(file);
        users.create(Users.ADMIN, password, List.of(Caller.ADMINISTRATORS));
        return new AdminPassword(file, given != null, given != null ? null : password);
    }
}
