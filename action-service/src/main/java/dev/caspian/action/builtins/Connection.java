package dev.caspian.action.builtins;

import static java.util.Objects.requireNonNullElse;

import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.Call;
import dev.caspian.api.session.Caller;
import dev.caspian.engine.error.Hints;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The actions by which a client checks its connection. */
@Component
class Connection {
    @Action("Does nothing, to show that the server answers")
    void ping(Call call) {
        // The reply is the answer.
    }

    @Action(value = "Returns its parameters", example = "{'text': 'hello', 'numbers': [1, 2]}")
    void echo(JsonNode parameters, Call call) {
        call.reply().note("builtin.echo called with " + parameters.size() + " parameters.");
        int number = 0;
        for (Map.Entry<String, JsonNode> parameter : parameters.properties()) {
            JsonNode value = parameter.getValue();
            String shown = value.isString() ? "'" + value.asString() + "'" : value.toString();
            call.reply()
                    .note("   parameter " + ++number + ": " + Hints.shorten(parameter.getKey()) + " = "
                            + Hints.shorten(shown));
            call.reply().put(parameter.getKey(), echoed(value));
        }
    }

    /** CAS has one type for maps and lists, and sends an empty one as a list. */
    private static Object echoed(JsonNode value) {
        if (value.isObject() && !value.isEmpty()) {
            Map<String, Object> members = new LinkedHashMap<>();
            value.properties().forEach(member -> members.put(member.getKey(), echoed(member.getValue())));
            return members;
        }
        if (value.isContainer()) {
            return value.valueStream().map(Connection::echoed).toList();
        }
        return value.isDouble() && !Double.isFinite(value.doubleValue()) ? value.doubleValue() : value;
    }

    @Action("Describes the caller")
    void userInfo(Call call) {
        Caller caller = call.session().caller();
        call.reply()
                .put(
                        "userInfo",
                        new TreeMap<>(Map.of(
                                "userId", caller.name(),
                                "uniqueId", caller.name(),
                                "providedName", caller.name(),
                                "providerName", "Caspian",
                                "groups", caller.groups(),
                                "anonymous", false,
                                "hostAccount", false)));
    }

    @Action("Gives the address at which the client reached the server")
    void httpAddress(Call call) {
        URI address = URI.create(call.address());
        call.reply().put("protocol", address.getScheme());
        call.reply().put("virtualHost", requireNonNullElse(address.getHost(), ""));
        call.reply()
                .put(
                        "port",
                        address.getPort() >= 0
                                ? address.getPort()
                                : address.getScheme().equals("https") ? 443 : 80);
        call.reply().put("restPrefix", "");
    }
}
