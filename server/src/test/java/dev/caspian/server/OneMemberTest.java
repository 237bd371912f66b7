package dev.caspian.server;

class OneMemberTest extends AnalysisCases {
    @Override
    TestServer server() {
        return TestServer.alone();
    }
}
