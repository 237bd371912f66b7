package dev.caspian.action.protocol;

import dev.caspian.action.job.Job;
import dev.caspian.action.parameter.Binder;
import dev.caspian.action.parameter.Shape;
import dev.caspian.action.registry.ActionDefinition;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.Reply;
import dev.caspian.api.session.MessageLevel;
import dev.caspian.api.session.Session;
import dev.caspian.engine.error.ErrorCode;
import dev.caspian.grid.Lease;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/**
 * A request for an action, with the parameters that any action may be given taken apart from its own.
 *
 * @param address the URL that the client used
 * @param file the request's body, for an action that takes a file
 */
record ActionRequest(
        ActionDefinition action,
        ObjectNode parameters,
        MessageLevel level,
        boolean async,
        String address,
        InputStream file) {
    private static final Shape LEVELS = Shape.of(MessageLevel.class);

    static ActionRequest read(ActionDefinition action, Job job, Session session, HttpServletRequest request)
            throws IOException {
        ObjectNode parameters = RequestParameters.read(request, action.about().takesFile());
        job.describe(parameters);
        MessageLevel level = session.options().messageLevel();
        boolean async = false;
        for (String name : List.copyOf(parameters.propertyNames())) {
            if (name.equalsIgnoreCase("_messageLevel")) {
                level = (MessageLevel) Binder.bind(LEVELS, parameters.remove(name), name);
            } else if (name.equalsIgnoreCase("_async")) {
                async = (Boolean) Binder.bind(Shape.Scalar.BOOLEAN, parameters.remove(name), name);
            } else if (name.equalsIgnoreCase("_apptag")) {
                parameters.remove(name);
            }
        }
        if (async && action.about().takesFile()) {
            throw ErrorCode.INVALID_VALUE.error(
                    "An action that takes a file runs while the file arrives. Leave out _async.");
        }
        return new ActionRequest(
                action, parameters, level, async, request.getRequestURL().toString(), request.getInputStream());
    }

    void run(Session session, Reply reply, Lease lease) {
        action.run(parameters, new Call(session, reply, lease, address, file));
    }
}
