package tiltbox.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.core.money.Audit;
import tiltbox.core.money.Counter;
import tiltbox.kit.Commands;

/** A real file system that fills up or is read-only: a small one, mounted where only the test's own process sees it. */
@EnabledOnOs(OS.LINUX)
class BadDiskTest {
    private static final int DISK_BYTES = 8 << 20;

    @Test
    void aFullOrReadOnlyDiskIsOutOfOrderAndLosesNoCoin(@TempDir Path disk) throws Exception {
        assumeTrue(onSmallDisk(disk, List.of("true")) == 0, "this system gives a user no mounts of its own");
        List<String> java = Commands.process().command();
        java.set(java.size() - 1, BadDiskTest.class.getName());
        java.add(disk.toString());

        assertThat(onSmallDisk(disk, java)).isZero();
    }

    private static int onSmallDisk(Path disk, List<String> command) throws Exception {
        String mount = "mount -t tmpfs -o size=" + DISK_BYTES + " none \"$0\" && exec \"$@\"";
        return run(Stream.concat(Stream.of("unshare", "-rm", "sh", "-c", mount, disk.toString()), command.stream())
                .toArray(String[]::new));
    }

    private static int run(String... command) throws Exception {
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
    }

    public static void main(String[] arguments) throws Exception {
        Path disk = Path.of(arguments[0]);
        fillsUpWhileRunning(disk);
        isReadOnlyAtPowerOn(disk);
        OfflineStore offline = new OfflineStore(disk);
        assertThat(offline.audits().lifetime(Audit.CASH)).isEqualTo(6 * 25);
        assertThat(offline.damage()).isEmpty();
    }

    private static void fillsUpWhileRunning(Path disk) throws Exception {
        Path junk = disk.resolve("junk");
        try (Counter counter = open(disk)) {
            counter.advance(2000).coins(1).until(it -> it.till.credits() == 1 && it.accepting);
            assertThatThrownBy(() -> Files.write(junk, new byte[DISK_BYTES])).isInstanceOf(IOException.class);

            counter.until(it -> it.till.outOfOrder().toString().contains("full") && !it.accepting);
            counter.coins(3);
            assertThat(counter.till.owed() + counter.till.cash()).isEqualTo(4 * 25);

            Files.delete(junk);
            counter.until(it -> it.till.credits() == 4 && it.accepting);
        }
    }

    private static void isReadOnlyAtPowerOn(Path disk) throws Exception {
        assertThat(run("mount", "-o", "remount,bind,ro", disk.toString())).isZero();
        try (Counter counter = open(disk)) {
            counter.advance(2000).coins(2);
            assertThat(counter.till.outOfOrder().toString()).containsIgnoringCase("read-only");
            assertThat(counter.accepting).isFalse();
            assertThat(counter.till.owed()).isEqualTo(2 * 25);

            assertThat(run("mount", "-o", "remount,bind,rw", disk.toString())).isZero();
            counter.until(it -> it.till.credits() == 6 && it.accepting);
        }
    }

    private static Counter open(Path disk) {
        return new Counter(notices -> Store.threaded(disk, Counter.DATE, notices));
    }
}
