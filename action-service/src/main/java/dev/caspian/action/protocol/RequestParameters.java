package dev.caspian.action.protocol;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.caspian.engine.error.ErrorCode;
import dev.caspian.engine.error.Hints;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URLDecoder;
import org.springframework.http.MediaType;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Gathers an action's parameters from wherever a client may put them: the body, a header, a form or the query. */
final class RequestParameters {
    private static final int LONGEST_BODY = 16 << 20;
    private static final int DEEPEST = 64;
    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .build())
                    .build())
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private RequestParameters() {}

    static ObjectNode read(HttpServletRequest request, boolean bodyIsFile) throws IOException {
        ObjectNode parameters = JSON.createObjectNode();
        String header = request.getHeader("JSON-Parameters");
        // The container decodes a header as Latin-1, and curl sends UTF-8.
        addJson(header == null ? "" : new String(header.getBytes(ISO_8859_1), UTF_8), parameters);
        if (!bodyIsFile) {
            byte[] bytes = request.getInputStream().readNBytes(LONGEST_BODY + 1);
            if (bytes.length > LONGEST_BODY) {
                throw ErrorCode.LIMIT_EXCEEDED.error(
                        "The parameters are longer than the limit of 16 MB. Send data with table.upload.");
            }
            String body = new String(bytes, UTF_8).strip();
            // curl labels JSON as a form unless told otherwise, so the label alone does not decide.
            boolean form =
                    String.valueOf(request.getContentType()).startsWith(MediaType.APPLICATION_FORM_URLENCODED_VALUE);
            if (form && !body.startsWith("{") && !body.startsWith("[")) {
                addForm(body, parameters);
            } else {
                addJson(body, parameters);
            }
        }
        addForm(requireNonNullElse(request.getQueryString(), ""), parameters);
        return parameters;
    }

    private static void addJson(String text, ObjectNode parameters) {
        JsonNode tree = parse(text);
        if (!tree.isObject() && !tree.isMissingNode() && !(tree.isArray() && tree.isEmpty())) {
            throw ErrorCode.PARAMETER_PARSE_ERROR.error(
                    "The parameters must be a JSON object, such as {\"table\": \"orders\"}.");
        }
        tree.properties().forEach(member -> parameters.set(member.getKey(), member.getValue()));
    }

    private static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (JacksonException e) {
            String where = e.getLocation() == null
                    ? ""
                    : " at line " + e.getLocation().getLineNr() + ", column "
                            + e.getLocation().getColumnNr();
            String cause = e.getOriginalMessage()
                    .replaceFirst("(?s)(: expected close marker| \\(for root|, from `| \\(bound as|: enable `).*", "");
            throw ErrorCode.PARAMETER_PARSE_ERROR.error(
                    "The parameters are not valid JSON%s: %s", where, Hints.shorten(cause));
        }
    }

    /** A name that repeats makes a list, and a value in braces is JSON. */
    private static void addForm(String form, ObjectNode parameters) {
        for (String pair : form.split("&", -1)) {
            if (!pair.isEmpty()) {
                String[] sides = pair.split("=", 2);
                String name = decode(sides[0]);
                String text = sides.length > 1 ? decode(sides[1]) : "";
                JsonNode value =
                        text.startsWith("{") || text.startsWith("[") ? parse(text) : parameters.stringNode(text);
                JsonNode earlier = parameters.get(name);
                parameters.set(
                        name,
                        earlier == null
                                ? value
                                : (earlier instanceof ArrayNode list
                                                ? list
                                                : parameters.arrayNode().add(earlier))
                                        .add(value));
            }
        }
    }

    private static String decode(String encoded) {
        try {
            return URLDecoder.decode(encoded, UTF_8);
        } catch (IllegalArgumentException e) {
            throw ErrorCode.PARAMETER_PARSE_ERROR.error(
                    "'%s' is not URL-encoded. Write %% as %%25, or send the parameters as JSON.",
                    Hints.shorten(encoded));
        }
    }
}
