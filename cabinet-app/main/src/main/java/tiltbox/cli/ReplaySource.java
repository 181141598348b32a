package tiltbox.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tiltbox.games.replay.Replay;
import tiltbox.games.replay.ReplayFile;
import tiltbox.hal.io.BadInputException;
import tiltbox.printing.FileErrors;
import tiltbox.store.OfflineScores;

/** The replay that a command works on. */
final class ReplaySource {
    @Parameters(
            paramLabel = "REPLAY",
            description = "A replay file, - for standard input, or the number of an entry in `tiltbox scores`.")
    private String given = "";

    @Mixin
    private final DataOption data = new DataOption();

    String name() {
        return isEntry() ? "entry " + given : given.equals("-") ? "standard input" : given;
    }

    Replay read() {
        if (isEntry()) {
            return ReplayFile.read(new OfflineScores(data.folder()).replay(Long.parseLong(given)));
        }
        try (InputStream in = given.equals("-") ? System.in : Files.newInputStream(Path.of(given))) {
            return ReplayFile.read(in);
        } catch (IOException e) {
            throw FileErrors.opening(name(), e);
        } catch (BadInputException e) {
            throw e.at(name());
        }
    }

    private boolean isEntry() {
        return given.matches("\\d{1,18}") && !Files.isRegularFile(Path.of(given));
    }
}
