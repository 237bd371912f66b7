package dev.caspian.gateway.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** A browser remembers Basic credentials, so a page of another site could otherwise run actions in its user's name. */
@Component
class SameOriginFilter extends OncePerRequestFilter {
    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String site = request.getHeader("Sec-Fetch-Site");
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        boolean foreign = site != null
                ? !site.equals("same-origin")
                : origin != null && !origin.endsWith("//" + request.getHeader(HttpHeaders.HOST));
        if (foreign && !request.getMethod().equals("GET")) {
            new Failure("Access denied.", "A page of another site may not send this request.")
                    .send(HttpStatus.FORBIDDEN, response);
        } else {
            chain.doFilter(request, response);
        }
    }
}
