package tiltbox.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import tiltbox.hal.io.BadInputException;
import tiltbox.setup.config.CabinetConfig;
import tiltbox.setup.config.CabinetFile;

/** What the cabinet is made of. */
final class ConfigOption {
    @Option(
            names = "--config",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            description =
                    "The cabinet.toml that describes the hardware. Default: $TILTBOX_CONFIG, except in play. With none, this is a desktop cabinet.")
    private @Nullable Path given;

    /** The file that was typed, or else the installed cabinet's. */
    @Nullable
    Path file() {
        String installed = System.getenv("TILTBOX_CONFIG");
        return given != null || installed == null || installed.isEmpty() ? given : Path.of(installed);
    }

    CabinetConfig read() {
        return read(file());
    }

    /** Only what was typed, for a command that must give the same result on every computer. */
    CabinetConfig readGiven() {
        return read(given);
    }

    private static CabinetConfig read(@Nullable Path file) {
        return file == null ? CabinetConfig.DESKTOP : CabinetFile.read(file);
    }

    /** For a command that has nothing to say of a desktop. */
    CabinetConfig require() {
        CabinetConfig config = read();
        if (config.equals(CabinetConfig.DESKTOP)) {
            throw new BadInputException("a desktop cabinet has no hardware; name a cabinet.toml with --config FILE");
        }
        return config;
    }
}
