package dev.caspian.session.user;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.caspian.api.access.Audit;
import dev.caspian.api.session.Caller;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtAudienceValidator;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtDecoderInitializationException;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtValidators;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.security.oauth2.jwt.SupplierJwtDecoder;
import org.springframework.stereotype.Component;

/**
 * Users whom an outside issuer vouches for. Each gets an account at first sight, tied to the issuer's id for them, so
 * that no one takes over a local user, or another outside one, by choosing the same name there.
 */
@Component
class OutsideUsers {
    private static final Logger LOG = LoggerFactory.getLogger(OutsideUsers.class);

    private final Optional<OutsideIssuer> issuer;
    private final JwtDecoder decoder;
    private final Users users;
    private final Audit audit;
    private final Cache<Audit.Event, Boolean> audited = Caffeine.newBuilder()
            .expireAfterWrite(SignIns.REMEMBERED)
            .maximumSize(10_000)
            .build();

    OutsideUsers(Optional<OutsideIssuer> issuer, Users users, Audit audit) {
        this.issuer = issuer;
        this.users = users;
        this.audit = audit;
        // Made at the first token, so that the server starts while the issuer is away.
        decoder = new SupplierJwtDecoder(() -> decoder(issuer.orElseThrow()));
    }

    private static JwtDecoder decoder(OutsideIssuer issuer) {
        NimbusJwtDecoder decoder =
                NimbusJwtDecoder.withIssuerLocation(issuer.url()).build();
        decoder.setJwtValidator(JwtValidators.createDefaultWithValidators(
                new JwtIssuerValidator(issuer.url()), new JwtAudienceValidator(issuer.audience())));
        return decoder;
    }

    Optional<Caller> byToken(String token) {
        try {
            return issuer.flatMap(settings -> admit(decoder.decode(token), settings));
        } catch (JwtDecoderInitializationException e) {
            LOG.warn("The OIDC issuer could not be reached: {}", String.valueOf(e.getCause()));
            return Optional.empty();
        } catch (JwtException e) {
            return refuse("", "A token was refused: " + e.getMessage());
        }
    }

    private Optional<Caller> admit(Jwt token, OutsideIssuer settings) {
        String name = requireNonNullElse(token.getClaimAsString(settings.userClaim()), "")
                .toLowerCase(Locale.ROOT);
        if (!Users.NAME.matcher(name).matches() || token.getSubject() == null || token.getExpiresAt() == null) {
            return refuse(name, "A token lacks sub, exp or a usable " + settings.userClaim());
        }
        // A group is kept whatever its spelling, as a denial may name it.
        List<String> groups =
                requireNonNullElse(token.getClaimAsStringList(settings.groupsClaim()), List.<String>of()).stream()
                        .map(group -> group.replaceFirst("^/", "").toLowerCase(Locale.ROOT))
                        .filter(group -> !group.isBlank())
                        .distinct()
                        .toList();
        String subject = settings.url() + " " + token.getSubject();
        if (!users.exists(name)) {
            users.insert(name, "", groups, subject);
        }
        Account account = users.get(name);
        if (!account.subject().equals(subject)) {
            return refuse(name, "A token was refused: another user has its name");
        }
        if (!account.toCaller().groups().equals(groups)) {
            users.setGroups(name, groups);
        }
        auditOnce(new Audit.Event(name, Audit.Kind.SIGN_IN, "Signed in with a token of " + settings.url()));
        return Optional.of(new Caller(name, groups));
    }

    private Optional<Caller> refuse(String name, String reason) {
        auditOnce(new Audit.Event(name, Audit.Kind.REFUSAL, reason));
        return Optional.empty();
    }

    /** A token comes with every request. */
    private void auditOnce(Audit.Event event) {
        if (audited.asMap().putIfAbsent(event, true) == null) {
            audit.record(event);
        }
    }
}
