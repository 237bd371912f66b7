package dev.caspian.action.builtins;

import dev.caspian.action.registry.Action;
import dev.caspian.action.registry.ActionCounts;
import dev.caspian.action.registry.Call;
import dev.caspian.action.result.ResultTable;
import dev.caspian.grid.Grid;
import dev.caspian.grid.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

@Component
class ServerStatus {
    /** The CAS release whose protocol this is. Clients parse it: digits, with one dot. */
    static final String VERSION = "4.00";

    private final Grid grid;
    private final ActionCounts counts;

    ServerStatus(Grid grid, ActionCounts counts) {
        this.grid = grid;
        this.counts = counts;
    }

    @Action("Describes the server and its nodes")
    void serverStatus(Call call) {
        List<Node> nodes = grid.nodes();
        long actions = counts.total();
        call.reply()
                .note("Grid node action status report: " + nodes.size() + " nodes, " + actions
                        + " total actions executed.");
        call.reply().put("About", describe(nodes.getFirst()));
        call.reply()
                .put(ResultTable.over(List.of(nodes))
                        .integer("nodes", List::size)
                        .integer("actions", _ -> actions)
                        .build("server", "Server Status"));
        call.reply()
                .put(ResultTable.over(nodes)
                        .text("name", Node::name)
                        .text("role", ServerStatus::role)
                        .number("uptime", node -> node.uptimeMillis() / 1000.0)
                        .integer("running", node -> node.local() ? counts.running() - 1 : 0)
                        .integer("stalled", _ -> 0)
                        .build("nodestatus", "Node Status"));
    }

    @Action("Another name for serverStatus")
    void about(Call call) {
        serverStatus(call);
    }

    private static Map<String, Object> describe(Node controller) {
        String system = System.getProperty("os.name");
        String architecture = System.getProperty("os.arch");
        Map<String, Object> about = new LinkedHashMap<>();
        about.put("CAS", "Cloud Analytic Services");
        about.put("Version", VERSION);
        about.put("VersionLong", "V.0" + VERSION + " (Caspian)");
        about.put("Viya Version", "Caspian");
        about.put("Copyright", "Caspian is independent of SAS Institute, and is licensed under Apache-2.0.");
        about.put(
                "System",
                new TreeMap<>(Map.of(
                        "Hostname",
                        controller.name(),
                        "OS Name",
                        system,
                        "OS Family",
                        system.substring(0, 3).toUpperCase(Locale.ROOT) + " "
                                + (architecture.equals("amd64") ? "X64" : architecture.toUpperCase(Locale.ROOT)),
                        "OS Release",
                        System.getProperty("os.version"),
                        "Model Number",
                        architecture)));
        return about;
    }

    @Action("Lists the nodes")
    void listNodes(Call call) {
        List<Node> nodes = grid.nodes();
        call.reply().note("Information is available on " + nodes.size() + " nodes.");
        call.reply()
                .put(ResultTable.over(nodes)
                        .text("name", Node::name)
                        .text("role", ServerStatus::role)
                        .text("connected", _ -> "Yes")
                        .text("IP Address", Node::address)
                        .build("nodelist", "Node List"));
    }

    private static String role(Node node) {
        return node.local() ? "controller" : "worker";
    }
}
