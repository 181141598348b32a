package tiltbox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.kit.Commands;

/** The real program in a real window, worked by real key presses. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WindowTest {
    private final List<Process> started = new ArrayList<>();
    private final List<String> events = new ArrayList<>();
    private String display;
    private Process cabinet;
    private BufferedReader output;

    @AfterEach
    void stopEverything() {
        started.forEach(Process::destroy);
    }

    private Process start(ProcessBuilder builder) throws IOException {
        if (display != null) {
            builder.environment().put("DISPLAY", display);
        }
        started.add(builder.start());
        return started.getLast();
    }

    private void xdotool(String actions) throws IOException, InterruptedException {
        assertThat(start(new ProcessBuilder(("xdotool " + actions).split(" ", -1)))
                        .waitFor())
                .isZero();
    }

    /** A window that is not open yet misses keys, and a busy machine bunches them, so a player tries again. */
    private void repeatUntil(String event, String actions) throws IOException, InterruptedException {
        while (events.stream().noneMatch(line -> line.contains("\"event\":\"" + event + "\""))) {
            assertThat(cabinet.isAlive()).as("running, after %s", events).isTrue();
            xdotool(actions);
            while (output.ready()) {
                events.add(output.readLine());
            }
        }
    }

    @Test
    void keysPlayPinballAndTheRecordingPlaysBackTheSame(@TempDir Path folder) throws Exception {
        Process server = start(new ProcessBuilder("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        display = ":" + server.inputReader(StandardCharsets.UTF_8).readLine();
        Path recording = folder.resolve("game.trace");
        cabinet = start(Commands.process(
                "run",
                "--data",
                folder.resolve("data"),
                "--record",
                recording,
                "--set",
                "games.enabled=nudge",
                "--set",
                "nudge.balls=1"));
        output = cabinet.inputReader(StandardCharsets.UTF_8);

        repeatUntil("coin", "key 5 sleep 0.7");
        repeatUntil("game-start", "key 1 sleep 1");
        repeatUntil("ball", "key space sleep 0.3");
        // Shoves in time with the bob soon ring it, and a tilted ball soon drains.
        repeatUntil(
                "tilt-warning", "key Left sleep 0.37 key Right sleep 0.37 key Left sleep 0.37 key Right sleep 0.35");
        repeatUntil("game-over", "keydown Down keydown Shift_L sleep 0.9 keyup Down keyup Shift_L key t sleep 0.2");
        xdotool("key Escape");
        assertThat(cabinet.waitFor()).isZero();

        assertThat(Files.readString(recording)).contains(" down close", " flip_left close", " left close");
        assertThat(events).noneMatch(line -> line.contains("\"display\""));
        assertThat(Commands.tiltbox("play", recording).out().lines())
                .containsExactlyElementsOf(
                        Stream.concat(events.stream(), output.lines()).toList());
    }
}
