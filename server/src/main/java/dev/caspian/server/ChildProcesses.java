package dev.caspian.server;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The processes of a local cluster. Each has its id in a file, and ends when this process does, however that ends. */
final class ChildProcesses implements AutoCloseable {
    private static final Duration LONGEST_STOP = Duration.ofSeconds(30);

    private final Path pidFolder;
    private final Deque<Process> running = new ConcurrentLinkedDeque<>();
    private final List<CompletableFuture<?>> starts = new ArrayList<>();
    private boolean closed;

    ChildProcesses(Path pidFolder) {
        this.pidFolder = pidFolder;
        Stream.of(requireNonNullElse(pidFolder.toFile().listFiles(), new File[0]))
                .forEach(File::delete);
    }

    /** @param restart whether to start it again if it dies after it was ready */
    void start(String name, List<String> arguments, Map<String, String> environment, boolean restart) {
        List<String> command =
                new ArrayList<>(List.of(System.getProperty("caspian.launcher"), "serve", "--stop-with-input"));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        CompletableFuture<String> ready = new CompletableFuture<>();
        starts.add(ready);
        Thread.ofPlatform().name(name).daemon().start(() -> {
            try {
                while (run(name, builder, ready) && restart) {
                    System.err.println(name + ": stopped, and is started again");
                }
            } catch (IOException | UncheckedIOException e) {
                ready.completeExceptionally(e);
            }
            ready.completeExceptionally(new StartFailure("The " + name + " did not start. Its messages are above."));
        });
    }

    /** Relays its output until it ends. Returns whether it had become ready, and is still wanted. */
    private boolean run(String name, ProcessBuilder builder, CompletableFuture<String> ready) throws IOException {
        Process process;
        synchronized (this) {
            if (closed) {
                return false;
            }
            process = builder.start();
            running.push(process);
        }
        Path pidFile = Files.writeString(pidFolder.resolve(name + ".pid"), process.pid() + "\n");
        boolean wasReady = false;
        for (String line : (Iterable<String>) process.inputReader().lines()::iterator) {
            if (line.startsWith(ServeCommand.ROLE_IS_READY)) {
                wasReady = true;
                ready.complete(name);
            } else if (!line.contains("incubator modules")) {
                System.err.println(name + ": " + line);
            }
        }
        running.remove(process.onExit().join());
        Files.deleteIfExists(pidFile);
        synchronized (this) {
            return wasReady && !closed;
        }
    }

    /** Fails as soon as one does, as the others may be waiting for it. */
    void awaitReady() {
        CompletableFuture<?> all = CompletableFuture.allOf(starts.toArray(CompletableFuture[]::new));
        starts.forEach(start -> {
            var _ = start.exceptionally(failure -> {
                all.completeExceptionally(failure);
                return null;
            });
        });
        all.join();
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        List<Process> all = List.copyOf(running);
        all.forEach(process -> process.toHandle().destroy());
        for (Process process : all) {
            process.onExit()
                    .completeOnTimeout(process, LONGEST_STOP.toSeconds(), TimeUnit.SECONDS)
                    .join()
                    .destroyForcibly();
        }
    }
}
