package dev.caspian.server;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The processes of a local cluster. Each has its id in a file, and ends when this process does, however that ends. */
final class ChildProcesses implements AutoCloseable {
    private static final Duration LONGEST_STOP = Duration.ofSeconds(30);

    private final Path pidFolder;

    /** For each, whether it is a service. */
    private final Map<Process, Boolean> running = new ConcurrentHashMap<>();

    private final List<CompletableFuture<?>> starts = new ArrayList<>();
    private boolean closed;

    ChildProcesses(Path pidFolder) {
        this.pidFolder = pidFolder;
        Stream.of(requireNonNullElse(pidFolder.toFile().listFiles(), new File[0]))
                .forEach(File::delete);
    }

    /** @param service whether it is one, and so is started again if it dies; the other workers stand in for a worker */
    void start(String name, List<String> arguments, Map<String, String> environment, boolean service) {
        List<String> command =
                new ArrayList<>(List.of(System.getProperty("caspian.launcher"), "serve", "--stop-with-input"));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        CompletableFuture<String> ready = new CompletableFuture<>();
        starts.add(ready);
        Thread.ofPlatform().name(name).daemon().start(() -> {
            try {
                while (run(name, builder, service, ready) && service) {
                    System.err.println(name + ": stopped, and is started again");
                }
            } catch (IOException | UncheckedIOException e) {
                ready.completeExceptionally(e);
            }
            ready.completeExceptionally(new StartFailure("The " + name + " did not start. Its messages are above."));
        });
    }

    /** Relays its output until it ends. Returns whether it had become ready, and is still wanted. */
    private boolean run(String name, ProcessBuilder builder, boolean service, CompletableFuture<String> ready)
            throws IOException {
        Process process;
        synchronized (this) {
            if (closed) {
                return false;
            }
            process = builder.start();
            running.put(process, service);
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
        // The services first, so that none of them sees the grid go.
        Map<Boolean, List<Process>> byService = running.entrySet().stream()
                .collect(Collectors.partitioningBy(
                        Map.Entry::getValue, Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
        stop(requireNonNull(byService.get(true)));
        stop(requireNonNull(byService.get(false)));
    }

    private static void stop(List<Process> processes) {
        processes.forEach(process -> process.toHandle().destroy());
        for (Process process : processes) {
            process.onExit()
                    .completeOnTimeout(process, LONGEST_STOP.toSeconds(), TimeUnit.SECONDS)
                    .join()
                    .destroyForcibly();
        }
    }
}
