package tiltbox.hal.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Against the real scheduler. */
@EnabledOnOs(OS.LINUX)
class UrgencyTest {
    // Fields of proc_pid_stat(5).
    private static final int NICENESS = 19;
    private static final int PRIORITY = 40;

    @BeforeEach
    void needsTwoCores() {
        assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
    }

    @Test
    void backgroundWorkGivesWayAndNoOtherThreadDoes() throws Exception {
        int usual = field(NICENESS);
        assumeTrue(usual < 10);

        assertThat(on(Urgency.BACKGROUND, () -> field(NICENESS))).isEqualTo(10);
        assertThat(field(NICENESS)).isEqualTo(usual);
    }

    @Test
    void realTimeIsNotHandedOnAndCanBeGivenUp() throws Exception {
        assumeTrue(new ProcessBuilder("chrt", "--rr", "10", "true").start().waitFor() == 0);

        assertThat(on(Urgency.DEVICE, () -> field(PRIORITY))).isEqualTo(10);
        assertThat(on(Urgency.FRAME, () -> field(PRIORITY))).isEqualTo(5);
        assertThat(on(Urgency.FRAME, () -> on(Urgency.BACKGROUND, () -> field(PRIORITY))))
                .isZero();
        assertThat(on(Urgency.FRAME, () -> {
                    Urgency.ORDINARY.claim();
                    return field(PRIORITY);
                }))
                .isZero();
    }

    private static int on(Urgency urgency, Callable<Integer> job) throws Exception {
        FutureTask<Integer> task = new FutureTask<>(job);
        Thread.ofPlatform().start(urgency.of(task));
        return task.get();
    }

    private static int field(int number) throws Exception {
        String stat = Files.readString(Path.of("/proc/thread-self/stat"));
        return Integer.parseInt(stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1)[number - 3]);
    }
}
