package dev.caspian.server;

import dev.caspian.api.Home;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The sole right to one job in a home folder. The operating system gives it up when the process dies, however it dies. */
final class HomeLock {
    private HomeLock() {}

    /** @param name the job; it is held until the channel is closed */
    static FileChannel take(Path home, String name) {
        try {
            PrivateFiles.createFolder(home);
            FileChannel lock = FileChannel.open(
                    new Home(home).folder("locks").resolve(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new StartFailure("Another server runs the " + name + " of the home folder " + home
                        + ". Stop it, or choose another with --home.");
            }
            return lock;
        } catch (IOException | UncheckedIOException e) {
            throw new StartFailure("The home folder " + home + " cannot be written. Choose another with --home.");
        }
    }
}
