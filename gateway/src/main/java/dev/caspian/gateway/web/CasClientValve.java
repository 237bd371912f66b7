package dev.caspian.gateway.web;

import jakarta.servlet.ServletException;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.springframework.http.HttpHeaders;

/**
 * When python-swat reconnects, it sends a GET with the length of its previous request and no body. Tomcat would wait
 * for that body, and take it from the next request, so such a connection is closed after the answer.
 */
final class CasClientValve extends ValveBase {
    CasClientValve() {
        super(true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {

        if ("GET".equals(request.getMethod()) && request.getContentLengthLong() > 0) {
            response.setHeader(HttpHeaders.CONNECTION, "close");
            getNext().invoke(request, response);
            request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
        } else {
            getNext().invoke(request, response);
        }
    }
}
