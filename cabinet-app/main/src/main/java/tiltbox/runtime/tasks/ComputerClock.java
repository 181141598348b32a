package tiltbox.runtime.tasks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.TimeZone;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Notice;
import tiltbox.hal.text.Text;
import tiltbox.runtime.system.ComputerControl;

/**
 * The computer's own clock. A Pi has no battery, and with no network it goes on from the date on which its card was
 * written, which looks quite believable. So a mark beside the books records that somebody or something once set it.
 */
public final class ComputerClock implements SettableClock {
    /** systemd-timesyncd makes this once the network has given the time. */
    public static final Path NETWORK_MARK = Path.of("/run/systemd/timesync/synchronized");

    private static final String SUBJECT = "clock";

    private final ComputerControl computer;
    private final Path mark;
    private final Path networkMark;
    private final Consumer<Notice> notices;

    public ComputerClock(ComputerControl computer, Path data, Path networkMark, Consumer<Notice> notices) {
        this.computer = computer;
        this.mark = data.resolve("clock-set");
        this.networkMark = networkMark;
        this.notices = notices;
    }

    @Override
    public void set(LocalDateTime now) throws IOException {
        computer.setClock(now);
        remember();
    }

    @Override
    public void zone(@Nullable ZoneId zone) throws IOException {
        if (computer.isInstalled()) {
            computer.setZone(zone);
        } else {
            TimeZone.setDefault(zone == null ? null : TimeZone.getTimeZone(zone));
        }
    }

    /** Raises or lowers the fault, and says whether the clock has been set, after which there is no need to ask. */
    public boolean check() {
        if (Files.exists(mark) || Files.exists(networkMark)) {
            remember();
            return true;
        }
        notices.accept(new Fault(Fault.Kind.CLOCK, SUBJECT, Text.of("task.clock_never_set")));
        return false;
    }

    private void remember() {
        notices.accept(Fault.over(Fault.Kind.CLOCK, SUBJECT));
        try {
            if (!Files.exists(mark)) {
                Files.createFile(mark);
            }
        } catch (IOException _) {
            // The store has its own fault for a folder that cannot be written.
        }
    }
}
