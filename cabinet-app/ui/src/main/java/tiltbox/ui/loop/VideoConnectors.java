package tiltbox.ui.loop;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What the kernel says of the video sockets. KMS goes on taking frames for a monitor that has been unplugged. */
final class VideoConnectors implements AutoCloseable {
    static final Path KERNEL = Path.of("/sys/class/drm");

    /** They stay open, so that a look allocates nothing. */
    private final List<RandomAccessFile> statuses = new ArrayList<>();

    VideoConnectors(Path folder) {
        try (DirectoryStream<Path> sockets = Files.newDirectoryStream(folder, "card*-*")) {
            for (Path socket : sockets) {
                if (!socket.getFileName().toString().contains("Writeback")) {
                    statuses.add(new RandomAccessFile(socket.resolve("status").toFile(), "r"));
                }
            }
        } catch (IOException _) {
            close(); // with a socket unaccounted for, nothing can be said
        }
    }

    /** Only if each says "disconnected". A composite socket cannot tell, and says "unknown". */
    boolean allEmpty() {
        try {
            for (int i = 0; i < statuses.size(); i++) {
                statuses.get(i).seek(0);
                if (statuses.get(i).read() != 'd') {
                    return false;
                }
            }
            return !statuses.isEmpty();
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public void close() {
        while (!statuses.isEmpty()) {
            try {
                statuses.removeLast().close();
            } catch (IOException _) {
                // It was only read.
            }
        }
    }
}
