package tiltbox.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tiltbox.kit.Commands;

/** A cabinet in a process of its own, with the file that an operator has edited. */
@Timeout(120)
class LogSetupTest {
    private static final String UP = "Attract mode is up";

    @TempDir
    Path folder;

    @Test
    void anEditedFileAppliesAndCannotReachStandardOutput() throws Exception {
        edit("<configuration>", "<configuration debug='true'>", "System.err", "System.out", "%level", "mine %level");
        assertThat(logOfAStart()).contains("mine DEBUG LiveCabinet - " + UP);
    }

    @ParameterizedTest
    @CsvSource({
        "</root>, '', must be terminated",
        "core.ConsoleAppender, core.Consol, ch.qos.logback.core.Consol",
        "ref=\"errors\", ref=\"eros\", eros"
    })
    void aBadFileIsNamedAndTheBuiltInSettingsApply(String right, String wrong, String cause) throws Exception {
        edit(right, wrong, "%level", "mine %level");
        assertThat(logOfAStart())
                .contains(cause, "logback.xml gives no working log", "\nDEBUG LiveCabinet - " + UP)
                .doesNotContain("mine");
    }

    @Test
    void soIsAMissingOne() throws Exception {
        assertThat(logOfAStart()).contains("logback.xml gives no working log", UP);
    }

    private void edit(String... oldAndNew) throws Exception {
        String text = Files.readString(Commands.ROOT.resolve("config/logback.xml"));
        for (int i = 0; i < oldAndNew.length; i += 2) {
            assertThat(text).contains(oldAndNew[i]);
            text = text.replace(oldAndNew[i], oldAndNew[i + 1]);
        }
        Files.writeString(folder.resolve("logback.xml"), text);
    }

    private String logOfAStart() throws Exception {
        Path out = folder.resolve("out");
        ProcessBuilder command = Commands.process("run", "--data", folder.resolve("books"))
                .redirectError(ProcessBuilder.Redirect.PIPE)
                .redirectOutput(out.toFile());
        command.command().add(1, "-Dlogback.configurationFile=" + folder.resolve("logback.xml"));
        command.environment().put("TILTBOX_LOG", "debug");
        Process cabinet = command.start();
        StringBuilder log = new StringBuilder();
        try (BufferedReader errors = cabinet.errorReader()) {
            for (String line; log.indexOf(UP) < 0 && (line = errors.readLine()) != null; ) {
                log.append(line).append('\n');
            }
        } finally {
            cabinet.destroy();
            cabinet.waitFor();
        }
        List<String> events = Files.readAllLines(out);
        assertThat(events).isNotEmpty().allMatch(line -> line.startsWith("{"));
        return log.toString();
    }
}
