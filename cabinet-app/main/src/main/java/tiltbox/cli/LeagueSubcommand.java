package tiltbox.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** One of the league's commands, which all take its {@code --data}. */
abstract class LeagueSubcommand extends Subcommand {
    @ParentCommand
    private @Nullable LeagueCommand league;

    final Path folder() {
        return Objects.requireNonNull(league).folder();
    }
}
