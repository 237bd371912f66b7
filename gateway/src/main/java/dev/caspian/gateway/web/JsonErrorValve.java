package dev.caspian.gateway.web;

import java.io.IOException;
import java.io.Writer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/** Takes the place of Tomcat's HTML error page, which CAS clients cannot read. */
final class JsonErrorValve extends ErrorReportValve {
    @Override
    protected void report(Request request, Response response, @Nullable Throwable cause) {
        if (response.getStatus() < 400 || response.getContentWritten() > 0 || !response.setErrorReported()) {
            return;
        }
        try {
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
            Writer writer = response.getReporter();
            if (writer != null) {
                writer.write(Failure.of(response.getStatus()).toJson());
                response.finishResponse();
            }
        } catch (IOException | IllegalStateException _) {
            // The client has gone.
        }
    }
}
