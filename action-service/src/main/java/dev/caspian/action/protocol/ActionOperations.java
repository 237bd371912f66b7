package dev.caspian.action.protocol;

import dev.caspian.action.parameter.Shape;
import dev.caspian.action.registry.ActionDefinition;
import dev.caspian.action.registry.ActionRegistry;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.media.ArraySchema;
import io.swagger.v3.oas.models.media.BooleanSchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.NumberSchema;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.parameters.PathParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import io.swagger.v3.oas.models.tags.Tag;
import java.util.List;
import java.util.Map;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Adds each action to the OpenAPI contract as an operation of its own. */
@Component
class ActionOperations implements OpenApiCustomizer {
    private static final String JSON = "application/json";
    private static final String EXAMPLE_FILE = "city,visits\nOslo,12\nLima,7\n";

    private final ActionRegistry registry;

    ActionOperations(ActionRegistry registry) {
        this.registry = registry;
    }

    @Override
    public void customise(OpenAPI api) {
        api.getComponents().addSchemas("Reply", replySchema());
        registry.sets()
                .forEach(set -> api.addTagsItem(new Tag().name(set.name()).description(set.label())));
        for (ActionDefinition action : registry.all()) {
            Operation operation = operation(action, api);
            api.path(
                    "/cas/sessions/{session}/actions/" + action.qualifiedName(),
                    action.about().takesFile() ? new PathItem().put(operation) : new PathItem().post(operation));
        }
    }

    private static Operation operation(ActionDefinition action, OpenAPI api) {
        Content parameters = new Content()
                .addMediaType(
                        JSON,
                        new MediaType()
                                .schema(schema(action.parameters(), api))
                                .example(JsonMapper.shared().readValue(action.example(), Map.class)));
        Operation operation = new Operation()
                .operationId(action.qualifiedName())
                .addTagsItem(action.set().name())
                .summary(action.about().value())
                .addParametersItem(new PathParameter()
                        .name("session")
                        .description("The id that PUT /cas/sessions gave")
                        .schema(new StringSchema()))
                .responses(new ApiResponses()
                        .addApiResponse(
                                "200",
                                new ApiResponse()
                                        .description("The reply. Its disposition says whether the action succeeded.")
                                        .content(new Content()
                                                .addMediaType(
                                                        JSON, new MediaType().schema(new Schema<>().$ref("Reply"))))));
        if (!action.about().takesFile()) {
            return operation.requestBody(new RequestBody().content(parameters));
        }
        return operation
                .addParametersItem(new HeaderParameter()
                        .name("JSON-Parameters")
                        .description("The parameters, as one line of JSON; builtins.help lists them")
                        .schema(new StringSchema())
                        .example(action.example()))
                .requestBody(new RequestBody()
                        .required(true)
                        .content(new Content()
                                .addMediaType(
                                        "application/csv",
                                        new MediaType()
                                                .schema(new StringSchema())
                                                .example(EXAMPLE_FILE))
                                .addMediaType(
                                        "application/octet-stream",
                                        new MediaType().schema(new StringSchema().format("binary")))));
    }

    private static Schema<?> schema(Shape shape, OpenAPI api) {
        return switch (shape) {
            case Shape.Any _ -> new ObjectSchema();
            case Shape.Many many -> new ArraySchema().items(schema(many.item(), api));
            case Shape.Choice choice -> new StringSchema()._enum(choice.names());
            case Shape.Structure structure -> structure(structure, api);
            case Shape.Scalar scalar ->
                switch (scalar) {
                    case STRING -> new StringSchema();
                    case BOOLEAN -> new BooleanSchema();
                    case INT32 -> new IntegerSchema();
                    case INT64 -> new IntegerSchema().format("int64");
                    case DOUBLE -> new NumberSchema();
                };
        };
    }

    /** A structure that many actions share is written once. */
    private static Schema<?> structure(Shape.Structure structure, OpenAPI api) {
        ObjectSchema object = new ObjectSchema();
        for (Shape.Field field : structure.fields()) {
            String fallback =
                    field.fallback() == null || field.fallback().isEmpty() ? "" : "; default " + field.fallback();
            object.addProperty(
                    field.name(),
                    schema(field.shape(), api).description(field.param().value() + fallback));
            if (field.required()) {
                object.addRequiredItem(field.name());
            }
        }
        Class<?> type = structure.constructor().getDeclaringClass();
        if (type.isMemberClass()) {
            return object;
        }
        api.getComponents().addSchemas(type.getSimpleName(), object);
        return new Schema<>().$ref(type.getSimpleName());
    }

    private static Schema<?> replySchema() {
        Schema<?> disposition = new ObjectSchema()
                .addProperty("severity", new StringSchema()._enum(List.of("Normal", "Warning", "Error")))
                .addProperty("reason", new StringSchema())
                .addProperty("statusCode", new IntegerSchema());
        return new ObjectSchema()
                .addProperty("status", new IntegerSchema())
                .addProperty("disposition", disposition)
                .addProperty("log", new StringSchema())
                .addProperty("logEntries", new ArraySchema().items(new ObjectSchema()))
                .addProperty("results", new Schema<>().description("Result tables and scalars, by name"))
                .addProperty("changedResources", new ArraySchema().items(new StringSchema()))
                .addProperty("metrics", new ObjectSchema());
    }
}
