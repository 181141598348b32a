package tiltbox.ui.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.hal.cctalk.CcTalkPort;
import tiltbox.hal.cctalk.SimulatedAcceptor;
import tiltbox.hal.cctalk.SimulatedAdapter;
import tiltbox.kit.Commands;

class PictureTest {
    @TempDir
    Path folder;

    @Test
    @Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theRealProgramLetsCoinsInOnlyWithAPictureOrWhereNoneIsWanted() throws Exception {
        assumeFalse(
                Set.of("tmpfs", "overlay").contains(Files.getFileStore(folder).type()), "coins would be refused");
        Path link = folder.resolve("mech");
        var acceptor = new SimulatedAcceptor(CcTalkPort.standard(""), 9, List.of("EU100A", "CH200A"));
        try (var _ = new SimulatedAdapter(acceptor, link, () -> 0)) {
            Process blind = run(link, "window");
            try {
                // The fault shows that the books are open and the acceptor is being read.
                Thread.ofPlatform().daemon().start(() -> rattle(acceptor, blind));
                assertThat(blind.inputReader().lines().anyMatch(line -> line.contains("string")))
                        .isTrue();
                for (int waited = 0; waited < 50; waited++) {
                    assertThat(acceptor.accepts(2, 0)).isFalse();
                    Thread.sleep(50);
                }
            } finally {
                blind.destroyForcibly().waitFor();
            }

            Process bench = run(link, "none");
            try {
                for (int waited = 0; !acceptor.insert(2, 0); waited++) {
                    assertThat(waited).isLessThan(1000);
                    Thread.sleep(100);
                }
                assertThat(acceptor.accepts(1, 0)).as("a euro").isFalse();
                bench.toHandle().destroy();
                assertThat(bench.inputReader().lines())
                        .as("a coin that fell just before the stop")
                        .anyMatch(line -> line.contains("\"value\":200"));
            } finally {
                bench.destroyForcibly().waitFor();
            }
        }
    }

    @Test
    void aMonitorIsUnpluggedWhenEverySocketSaysSo() throws IOException {
        assertThat(new VideoConnectors(folder).allEmpty()).as("no driver").isFalse();
        status("card1-HDMI-A-1", "connected");
        status("card1-HDMI-A-2", "disconnected");
        status("card1-Writeback-1", "unknown");
        try (VideoConnectors sockets = new VideoConnectors(folder)) {
            assertThat(sockets.allEmpty()).isFalse();
            status("card1-HDMI-A-1", "disconnected");
            assertThat(sockets.allEmpty()).isTrue();
        }
        status("card1-Composite-1", "unknown");
        try (VideoConnectors sockets = new VideoConnectors(folder)) {
            assertThat(sockets.allEmpty()).isFalse();
        }
    }

    private static void rattle(SimulatedAcceptor acceptor, Process cabinet) {
        while (cabinet.isAlive()) {
            acceptor.error(20);
            LockSupport.parkNanos(300_000_000);
        }
    }

    private void status(String socket, String status) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve(socket)).resolve("status"), status + "\n");
    }

    private Process run(Path link, String kind) throws IOException {
        Path config = Files.writeString(
                folder.resolve(kind + ".toml"),
                "[cctalk]\nport = '%s'\n[display]\nkind = '%s'\n".formatted(link, kind));
        return Commands.process("run", "--config", config, "--data", folder.resolve("books"), "--set=currency=chf")
                .start();
    }
}
