package dev.caspian.action.protocol;

import dev.caspian.grid.Grid;
import dev.caspian.grid.Node;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/cas")
@Tag(name = "server", description = "The server and its nodes")
class ServerEndpoints {
    record Server(String name, String state, int nodeCount) {}

    private final Grid grid;

    ServerEndpoints(Grid grid) {
        this.grid = grid;
    }

    @GetMapping
    @Operation(summary = "Describes the server")
    Server describeServer() {
        return new Server("cas-shared-default", "running", grid.size());
    }

    @GetMapping("/nodes")
    @Operation(summary = "Lists the nodes, with the memory that tables take on each")
    List<Node> describeNodes() {
        return grid.nodes();
    }
}
