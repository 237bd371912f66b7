package dev.caspian.gateway.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Serves the CAS protocol under {@code /{server}-http} too, as a Viya gateway does, by making that the context path. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class ServerPrefixFilter extends OncePerRequestFilter {
    private static final Pattern PREFIX = Pattern.compile("/[\\w-]+-http(?=/cas(/|$))");

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Matcher matcher = PREFIX.matcher(request.getRequestURI());
        if (!matcher.lookingAt()) {
            chain.doFilter(request, response);
            return;
        }
        String prefix = matcher.group();
        chain.doFilter(
                new HttpServletRequestWrapper(request) {
                    @Override
                    public String getContextPath() {
                        return prefix;
                    }

                    @Override
                    public String getServletPath() {
                        return super.getServletPath().substring(prefix.length());
                    }
                },
                response);
    }
}
