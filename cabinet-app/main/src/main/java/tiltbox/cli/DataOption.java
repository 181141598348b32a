package tiltbox.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import tiltbox.hal.system.Mounts;
import tiltbox.printing.FileErrors;

/** Where the cabinet keeps its books. */
final class DataOption {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The folder that holds the books, scores and settings.")
    private @Nullable Path given;

    /** Only what was typed, for a command that must not touch the cabinet's books unasked. */
    @Nullable
    Path given() {
        return given;
    }

    /** Fails if its partition is not mounted, since whatever is in the folder then is not the books. */
    Path folder() {
        Path folder = named();
        try {
            Mounts.REAL.requirePartition(folder);
        } catch (IOException e) {
            throw FileErrors.using(folder, e);
        }
        return folder;
    }

    /** For a command that goes on without the partition. */
    Path named() {
        if (given != null) {
            return given;
        }
        String installed = System.getenv("TILTBOX_DATA");
        if (installed != null && !installed.isEmpty()) {
            return Path.of(installed);
        }
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        String shared = System.getenv("XDG_DATA_HOME");
        return (shared == null || shared.isEmpty() ? Path.of(home, ".local", "share") : Path.of(shared))
                .resolve("tiltbox");
    }
}
