package tiltbox.setup.boot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.io.EnumNames;

/**
 * A line that {@code config.txt} should come to.
 *
 * @param only the one board that needs it, if the other does not
 */
record FirmwareLine(@Nullable PiModel only, String text, String reason, boolean cosmetic) {
    static FirmwareLine of(String text, String reason) {
        return new FirmwareLine(null, text, reason, false);
    }

    FirmwareLine on(PiModel board) {
        return new FirmwareLine(board, text, reason, cosmetic);
    }

    FirmwareLine forLooks() {
        return new FirmwareLine(only, text, reason, true);
    }

    List<PiModel> boards() {
        return only == null ? List.of(PiModel.values()) : List.of(only);
    }

    String filter() {
        return "[" + (only == null ? "all" : EnumNames.of(only)) + "]";
    }

    boolean isOverlay() {
        return text.startsWith("dtoverlay=");
    }

    BootSetting wish() {
        return new BootSetting(BootFolder.CONFIG, only == null ? text : filter() + " " + text, reason, cosmetic);
    }
}
