package dev.caspian.session.user;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.caspian.api.access.Audit;
import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Identities;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Recognises users by password or by token, and audits the attempts. */
@Service
class SignIns implements Identities {
    static final Duration REMEMBERED = Duration.ofMinutes(10);

    private final Users users;
    private final OutsideUsers outsiders;
    private final Audit audit;
    private final Guesses guesses = new Guesses();

    /**
     * SWAT sends its password with every request, and hashing takes a tenth of a second by design. The key covers the
     * stored hash, so changing a password forgets the old one at once.
     */
    private final Cache<String, Boolean> verified = Caffeine.newBuilder()
            .expireAfterWrite(REMEMBERED)
            .maximumSize(10_000)
            .build();

    SignIns(Users users, OutsideUsers outsiders, Audit audit) {
        this.users = users;
        this.outsiders = outsiders;
        this.audit = audit;
    }

    @Override
    public Optional<Caller> byPassword(Credentials credentials) {
        String name = credentials.user().toLowerCase(Locale.ROOT);
        Optional<Account> account = users.find(name);
        String key = Secrets.digest(name + account.map(Account::passwordHash).orElse("") + credentials.password());
        String guesser = credentials.address() + " " + Secrets.digest(name);
        boolean right = (!guesses.isSuspect(guesser) && verified.getIfPresent(key) != null)
                || guesses.attempt(guesser, () -> verified.getIfPresent(key) != null || verify(name, credentials, key));
        return right ? account.map(Account::toCaller) : Optional.empty();
    }

    private boolean verify(String name, Credentials credentials, String key) {
        boolean right = users.hasPassword(name, credentials.password());
        if (right) {
            verified.put(key, true);
        }
        audit.record(new Audit.Event(
                name,
                right ? Audit.Kind.SIGN_IN : Audit.Kind.REFUSAL,
                (right ? "Signed in with a password from " : "Wrong user name or password from ")
                        + credentials.address()));
        return right;
    }

    /** Only a JWT has dots. */
    @Override
    public Optional<Caller> byToken(String token) {
        return token.contains(".")
                ? outsiders.byToken(token)
                : users.holding(token).map(Account::toCaller);
    }

    @Override
    public Optional<Caller> named(String user) {
        return users.find(user).map(Account::toCaller);
    }
}
