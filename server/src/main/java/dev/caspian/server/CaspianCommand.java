package dev.caspian.server;

import dev.caspian.engine.error.CaspianException;
import org.springframework.core.NestedExceptionUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point. */
@Command(
        name = "caspian",
        subcommands = {ServeCommand.class, ClusterCommand.class, UserCommand.class},
        description = "An open, in-memory analytics server.",
        footer = "  bench  Times the server beside DuckDB and Polars.")
public final class CaspianCommand {
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    private CaspianCommand() {}

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new CaspianCommand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, _) -> {
                    Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
                    if (!(cause instanceof StartFailure
                            || cause instanceof CaspianException
                            || cause instanceof RemoteServer.Refusal)) {
                        throw failure;
                    }
                    command.getErr().println(cause.getMessage());
                    return 1;
                });
    }
}
