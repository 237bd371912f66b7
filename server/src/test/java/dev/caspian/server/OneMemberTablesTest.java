package dev.caspian.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.ToLongBiFunction;
import org.junit.jupiter.api.Test;

class OneMemberTablesTest extends TableCases {
    @Override
    TestServer server() {
        return TestServer.alone();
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
