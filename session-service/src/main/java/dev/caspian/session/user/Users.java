package dev.caspian.session.user;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Identities;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Service;

/** Creates users, and recognises them by password or by token. */
@Service
public class Users implements Identities {
    public static final String ADMIN = "admin";
    static final Duration TOKEN_LIFE = Duration.ofHours(12);

    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._@-]{0,63}");
    private static final int LONGEST_PASSWORD = 72;

    private final Accounts accounts;
    private final Tokens tokens;
    private final PasswordEncoder encoder = PasswordEncoderFactories.createDelegatingPasswordEncoder();

    /**
     * SWAT sends its password with every request, and hashing takes a tenth of a second by design. The key covers the
     * stored hash, so changing a password forgets the old one at once.
     */
    private final Cache<String, Boolean> verified = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(10))
            .maximumSize(10_000)
            .build();

    Users(Accounts accounts, Tokens tokens) {
        this.accounts = accounts;
        this.tokens = tokens;
    }

    public boolean exists(String name) {
        return accounts.existsById(name);
    }

    public Caller create(String givenName, String password, List<String> groups) {
        String name = checkName(givenName);
        if (password.isEmpty() || password.getBytes(UTF_8).length > LONGEST_PASSWORD) {
            throw ErrorCode.INVALID_VALUE.error("A password must have from 1 to %d bytes.", LONGEST_PASSWORD);
        }
        Account account = new Account(
                name,
                requireNonNull(encoder.encode(password)),
                groups.stream().map(Users::checkName).distinct().toList());
        if (accounts.insert(
                        name,
                        account.passwordHash(),
                        account.toCaller().groups().toArray(String[]::new))
                == 0) {
            throw ErrorCode.USER_EXISTS.error("There is already a user '%s'. Choose another name.", name);
        }
        return account.toCaller();
    }

    private static String checkName(@Nullable String given) {
        String name = requireNonNullElse(given, "").toLowerCase(Locale.ROOT);
        if (!NAME.matcher(name).matches()) {
            throw ErrorCode.INVALID_VALUE.error(
                    "'%s' cannot name a user or a group. Use up to 64 letters, digits and . _ @ -, starting with a letter or a digit.",
                    Hints.shorten(name));
        }
        return name;
    }

    @Override
    public Optional<Caller> byPassword(Credentials credentials) {
        String name = credentials.user().toLowerCase(Locale.ROOT);
        if (!NAME.matcher(name).matches() || credentials.password().getBytes(UTF_8).length > LONGEST_PASSWORD) {
            return Optional.empty();
        }
        Optional<Account> account = accounts.named(name);
        if (account.isEmpty()) {
            // As slow as a wrong password, so that the time does not tell which users exist.
            var _ = encoder.encode("no such user");
        }
        return account.filter(found -> matches(credentials.password(), found.passwordHash()))
                .map(Account::toCaller);
    }

    private boolean matches(String password, String hash) {
        String key = Secrets.digest(hash + password);
        if (verified.getIfPresent(key) == null && encoder.matches(password, hash)) {
            verified.put(key, true);
        }
        return verified.getIfPresent(key) != null;
    }

    @Override
    public Optional<Caller> byToken(String token) {
        return accounts.holding(Secrets.digest(token), Instant.now()).map(Account::toCaller);
    }

    String issueToken(Caller caller) {
        tokens.deleteExpired(Instant.now());
        String token = Secrets.random(32);
        tokens.save(
                new Token(Secrets.digest(token), caller.name(), Instant.now().plus(TOKEN_LIFE)));
        return token;
    }
}
