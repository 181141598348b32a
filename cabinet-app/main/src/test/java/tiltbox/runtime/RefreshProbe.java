package tiltbox.runtime;

import java.nio.file.Files;
import java.nio.file.Path;
import tiltbox.ui.display.Monitor;

/**
 * For the rig, whose frames are far too slow for the cabinet to choose 120 Hz by itself. It draws through KMS, and asks
 * for the faster mode once a file exists.
 */
public final class RefreshProbe {
    private RefreshProbe() {}

    public static void main(String[] arguments) {
        try (Monitor monitor = new Monitor(new Monitor.Mounting(true, null, 0, 1))) {
            while (true) {
                monitor.draw(1, canvas -> canvas.gradient(0, 0, 500, 500, 0xFF203060, 0xFF602030));
                monitor.show();
                System.out.println("showing " + hertz(monitor.refreshMicros()) + " Hz, and could show "
                        + hertz(monitor.fasterRefreshMicros()));
                if (Files.exists(Path.of(arguments[0]))) {
                    monitor.goFaster();
                }
            }
        }
    }

    private static long hertz(long micros) {
        return micros == 0 ? 0 : Math.round(1e6 / micros);
    }
}
