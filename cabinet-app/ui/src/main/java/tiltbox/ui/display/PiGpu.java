package tiltbox.ui.display;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A Pi's GPU, as the kernel shows it. Its driver, v3d, is a module apart from the display's, and Mesa draws in software
 * without a word if it is not there when the display is opened.
 *
 * @param root where the computer's {@code /} is
 */
public record PiGpu(Path root) {
    public static final PiGpu HERE = new PiGpu(Path.of("/"));

    /** Whether this is a Pi at all. */
    public boolean isFitted() {
        return text(root.resolve("proc/device-tree/model")).startsWith("Raspberry Pi");
    }

    public boolean hasDriver() {
        return hasNode(false);
    }

    /** The device's file comes a moment before udev lets the cabinet use it. */
    public boolean isUsable() {
        return hasNode(true);
    }

    private boolean hasNode(boolean writable) {
        try (DirectoryStream<Path> nodes = Files.newDirectoryStream(root.resolve("sys/class/drm"), "renderD*")) {
            for (Path node : nodes) {
                if (text(node.resolve("device/uevent")).lines().anyMatch("DRIVER=v3d"::equals)
                        && (!writable
                                || Files.isWritable(root.resolve("dev/dri").resolve(node.getFileName())))) {
                    return true;
                }
            }
            return false;
        } catch (IOException _) {
            return false;
        }
    }

    private static String text(Path file) {
        try {
            return Files.readString(file, ISO_8859_1);
        } catch (IOException _) {
            return "";
        }
    }
}
