package dev.caspian.server;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ThreeMembersTest extends AnalysisCases {
    @Override
    TestServer server() {
        return TestServer.threeMembers();
    }

    @Test
    void everyMemberHoldsPartOfTheData() {
        assertThat(Client.rows(client.run("listNodes", "{}").get("nodelist"), "role"))
                .containsExactly("controller", "worker", "worker");
        assertThat(Client.parse(client.send("GET", "/cas/nodes", "").body()).valueStream())
                .hasSize(3)
                .allMatch(node -> node.get("tableBytes").asLong() > 0);
    }
}
