package dev.caspian.server;

class SeparateServicesTablesTest extends TableCases {
    @Override
    TestServer server() {
        return TestServer.separate();
    }
}
