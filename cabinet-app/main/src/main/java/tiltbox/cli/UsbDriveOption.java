package tiltbox.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the menu exports and backs up to when there is no real stick. */
final class UsbDriveOption {
    @Option(names = "--stick", paramLabel = "DIR", description = "A folder that the menu takes for the USB stick.")
    private @Nullable Path folder;

    @Nullable
    Path folder() {
        return folder;
    }
}
