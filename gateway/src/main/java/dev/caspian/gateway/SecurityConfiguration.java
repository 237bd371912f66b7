package dev.caspian.gateway;

import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Identities;
import dev.caspian.engine.error.CaspianException;
import dev.caspian.gateway.web.Failure;
import jakarta.servlet.DispatcherType;
import java.util.List;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.oauth2.server.resource.authentication.BearerTokenAuthenticationToken;
import org.springframework.security.web.AuthenticationEntryPoint;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.WebAuthenticationDetails;

/** Basic and Bearer authentication for everything but the health check, the API browser and the token endpoint. */
@Configuration(proxyBeanMethods = false)
public class SecurityConfiguration {
    private static final String TOKEN_ENDPOINT = "/SASLogon/oauth/token";

    /** The token endpoint stands apart, because clients send it the Basic credentials of an OAuth client. */
    @Bean
    SecurityFilterChain everythingButTokens(HttpSecurity http, AuthenticationManager manager) {
        AuthenticationEntryPoint challenge = (_, response, cause) -> {
            if (cause.getCause() instanceof CaspianException explained) {
                Failure.send(explained, response);
                return;
            }
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"Caspian\", charset=\"UTF-8\"");
            new Failure(
                            "Authentication failed.",
                            "Send a valid user name and password as Basic credentials, or a Bearer token from "
                                    + TOKEN_ENDPOINT + ".")
                    .send(HttpStatus.UNAUTHORIZED, response);
        };
        return http.securityMatcher(request -> !request.getRequestURI().equals(TOKEN_ENDPOINT))
                .authenticationManager(manager)
                .authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers(
                                "/",
                                "/actuator/health",
                                "/swagger-ui.html",
                                "/swagger-ui/**",
                                "/v3/api-docs/**",
                                "/v3/api-docs.yaml")
                        .permitAll()
                        .anyRequest()
                        .authenticated())
                .httpBasic(basic -> basic.authenticationEntryPoint(challenge))
                .oauth2ResourceServer(bearer ->
                        bearer.authenticationManagerResolver(_ -> manager).authenticationEntryPoint(challenge))
                .exceptionHandling(failures -> failures.authenticationEntryPoint(challenge))
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                // CAS clients send no CSRF token. SameOriginFilter does that job.
                .csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .build();
    }

    @Bean
    AuthenticationManager authenticationManager(Identities identities) {
        return attempt -> {
            try {
                Optional<Caller> caller = attempt instanceof BearerTokenAuthenticationToken bearer
                        ? identities.byToken(bearer.getToken())
                        : identities.byPassword(new Identities.Credentials(
                                attempt.getName(),
                                String.valueOf(attempt.getCredentials()),
                                attempt.getDetails() instanceof WebAuthenticationDetails web
                                        ? web.getRemoteAddress()
                                        : ""));
                return UsernamePasswordAuthenticationToken.authenticated(
                        caller.orElseThrow(() -> new BadCredentialsException("not recognised")), null, List.of());
            } catch (CaspianException e) {
                throw new BadCredentialsException("not tried", e);
            }
        };
    }
}
