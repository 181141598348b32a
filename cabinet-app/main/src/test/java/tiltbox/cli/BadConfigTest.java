package tiltbox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.kit.Commands;

/** The real program on a cabinet.toml with a mistake in it. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BadConfigTest {
    @TempDir
    Path folder;

    private Path badFile() throws IOException {
        return Files.writeString(folder.resolve("cabinet.toml"), "[display]\nrotaton = 90\n");
    }

    @Test
    void fromAShellItExitsWithTheMistake() throws IOException {
        Commands.Ran ran = Commands.tiltbox("run", "--config", badFile(), "--data", folder.resolve("data"));
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("cabinet.toml:2: display.rotaton: unknown key; did you mean rotation?");
    }

    @Test
    void theInstalledCabinetWaitsWithoutOpeningAnythingAndStartsOnceItIsMended() throws Exception {
        Path file = badFile();
        Path data = folder.resolve("data");
        ProcessBuilder builder = Commands.process("run", "--data", data);
        builder.environment().put("TILTBOX_CONFIG", file.toString());
        builder.environment().put("TILTBOX_RIGHTS", folder.resolve("no-socket").toString());
        Process cabinet = builder.start();
        try {
            BufferedReader events = cabinet.inputReader(StandardCharsets.UTF_8);
            assertThat(events.readLine()).contains("\"code\":\"config\"", "did you mean rotation?");
            Files.writeString(file, "[display]\nrotation = 45\n");
            assertThat(events.readLine()).contains("\"code\":\"config\"", "not 45");
            assertThat(data).doesNotExist();

            Files.writeString(file, "[display]\nrotation = 90\n");
            assertThat(events.readLine())
                    .as("the running cabinet, which has no monitor here")
                    .contains("\"code\":\"display\"");
            assertThat(data.resolve("books.db")).exists();
        } finally {
            cabinet.destroy();
            cabinet.waitFor();
        }
    }
}
