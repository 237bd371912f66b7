package dev.caspian.server;

class OneProcessTest extends AnalysisCases {
    @Override
    TestServer server() {
        return TestServer.alone();
    }
}
