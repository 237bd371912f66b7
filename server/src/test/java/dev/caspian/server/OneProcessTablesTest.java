package dev.caspian.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.caspian.api.session.Caller;
import dev.caspian.api.session.Session;
import dev.caspian.api.session.Sessions;
import dev.caspian.api.table.Tables;
import dev.caspian.engine.table.BlockRef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToLongBiFunction;
import org.junit.jupiter.api.Test;

class OneProcessTablesTest extends TableCases {
    @Override
    TestServer server() {
        return TestServer.alone();
    }

    @Test
    void aPromotionThatTheDiskRefusesLeavesNoFilesAndTheSessionTable() throws IOException {
        client.run(
                "copyTable",
                "{'table': {'caslib': 'Samples', 'name': 'orders'}, 'casOut': {'name': 'cut', 'blockSize': 96000}}");
        Session session = server.component(Sessions.class)
                .get(Sessions.Claim.of(client.sessionId(), new Caller(client.user, List.of())));
        BlockRef last = server.component(Tables.class)
                .get(new Tables.Name(session, null, "cut"))
                .manifest()
                .blocks()
                .getLast();
        Path folder = Files.createDirectories(server.home.resolve("tables")).resolve(last.segment());
        Files.createFile(folder);
        assertThat(client.fail("promote", "{'name': 'cut'}")).contains("may be full");
        assertThat(folder).doesNotExist();
        assertThat(client.run("tableExists", "{'name': 'cut'}").get("exists").asInt())
                .isEqualTo(1);
    }

    @Test
    void compressionAndIndexesShowTheirTrueSizes() {
        client.run(
                "copyTable",
                "{'table': {'caslib': 'Samples', 'name': 'orders'}, 'casOut': {'name': 'plain', 'indexVars': 'Amount'}}");
        client.run("copyTable", "{'table': 'plain', 'casOut': {'name': 'packed', 'compress': true}}");
        client.run("copyTable", "{'table': 'plain', 'casOut': {'name': 'cut', 'blockSize': 96000}}");
        ToLongBiFunction<String, String> size = (table, column) -> Long.parseLong(Client.rows(
                        client.run("tableDetails", "{'name': '" + table + "'}").get("TableDetails"), column)
                .getFirst());
        assertThat(size.applyAsLong("plain", "IndexSize")).as("two bytes a row").isBetween(20_000L, 21_000L);
        long packed = size.applyAsLong("packed", "CompressedSize");
        assertThat(packed).isPositive().isLessThan(size.applyAsLong("plain", "AllocatedMemory") / 2);
        assertThat(size.applyAsLong("packed", "CompressionRatio"))
                .isEqualTo(Math.round((double) size.applyAsLong("plain", "DataSize") / packed));
        assertThat(size.applyAsLong("cut", "Blocks"))
                .as("10,000 rows of 96 bytes")
                .isEqualTo(10);
    }
}
