package dev.caspian.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(TestServer.Shape.class)
class ResourcesTest {
    private final TestServer server;
    private final Client client;

    ResourcesTest(TestServer.Shape shape) {
        server = shape.server();
        client = server.newUser();
    }

    @AfterEach
    void endSession() {
        client.close();
    }

    @Test
    void sessionsCaslibsAndTablesAreResources() throws IOException {
        HttpResponse<String> created = client.send("POST", "/api/sessions", "");
        assertThat(created.statusCode()).isEqualTo(201);
        String id = Client.parse(created.body()).get("id").asString();
        assertThat(Client.parse(client.get("/api/sessions")).findValuesAsString("id"))
                .containsExactly(id);
        assertThat(server.admin().send("DELETE", "/api/sessions/" + id, "").statusCode())
                .isEqualTo(404);

        Path folder = Files.createTempDirectory(server.files, "rest");
        Files.writeString(folder.resolve("a.csv"), "x\n1\n");
        String caslib = Client.json("{'name': 'mine', 'path': '" + folder + "'}");
        assertThat(client.send("POST", "/api/caslibs", caslib).statusCode()).isEqualTo(403);
        assertThat(client.send("POST", "/api/caslibs?session=" + id, caslib).statusCode())
                .isEqualTo(201);
        assertThat(client.get("/api/caslibs/mine/files?session=" + id)).contains("\"a.csv\"");
        assertThat(client.get("/api/tables/mine/a.csv/rows?session=" + id)).isEqualTo("x\n1\n");
        assertThat(Client.parse(client.get("/api/caslibs")).findValuesAsString("name"))
                .containsExactly("CASUSER(" + client.user + ")", "Formats", "Public", "Samples");

        assertThat(Client.parse(client.get("/api/tables/samples/weather"))
                        .get("rows")
                        .asInt())
                .isEqualTo(1095);
        assertThat(client.send("DELETE", "/api/tables/samples/weather", "").statusCode())
                .isEqualTo(403);
        for (String bad : List.of("where=nope", "format=xml", "offset=-1", "limit=many", "vars=nope")) {
            HttpResponse<String> refused = client.send("GET", "/api/tables/samples/weather/rows?" + bad, "");
            assertThat(refused.statusCode()).as(bad).isEqualTo(400);
            assertThat(Client.parse(refused.body()).get("details").asString()).isNotBlank();
        }
        assertThat(client.send("DELETE", "/api/sessions/" + id, "").statusCode())
                .isEqualTo(204);
        assertThat(client.send("GET", "/api/caslibs/mine?session=" + id, "").statusCode())
                .isEqualTo(404);
    }

    @Test
    void aDownloadIsArrowWithDatesOrCsvThatStaysText() throws IOException {
        client.upload("t", "day,at,n,s\n2021-01-25,2021-01-25T13:05:09.5,1.5,=cmd()\n,,.A,-5 degrees\n");
        String path = "/api/tables/casuser/t/rows?session=" + client.sessionId();
        assertThat(client.get(path).lines())
                .containsExactly("day,at,n,s", "2021-01-25,2021-01-25T13:05:09.5,1.5,\"'=cmd()\"", ",,.A,-5 degrees");
        assertThat(client.get(path + "&vars=day,at&offset=1")).isEqualTo("day,at\n,\n");
        assertThat(client.get(path.replace("/t/", "/-/") + "&name=t&vars=day&offset=1"))
                .isEqualTo("day\n\"\"\n");
        assertThat(client.send("GET", "/api/tables?caslib=a%00", "").statusCode())
                .isEqualTo(404);
        assertThat(client.get(path + "&exact=true&vars=s")).isEqualTo("s\n=cmd()\n-5 degrees\n");
        try (BufferAllocator memory = new RootAllocator();
                ArrowStreamReader reader = new ArrowStreamReader(client.download(path + "&format=arrow"), memory)) {
            assertThat(reader.loadNextBatch()).isTrue();
            assertThat(reader.getVectorSchemaRoot().contentToTSVString().lines())
                    .containsExactly(
                            "day\tat\tn\ts",
                            LocalDate.of(2021, 1, 25).toEpochDay() + "\t2021-01-25T13:05:09.500\t1.5\t=cmd()",
                            "null\tnull\tnull\t-5 degrees");
            assertThat(reader.loadNextBatch()).isFalse();
        }
    }
}
