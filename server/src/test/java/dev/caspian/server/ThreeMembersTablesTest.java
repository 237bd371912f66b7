package dev.caspian.server;

class ThreeMembersTablesTest extends TableCases {
    @Override
    TestServer server() {
        return TestServer.threeMembers();
    }
}
