package tiltbox.runtime;

import java.nio.file.Files;
import java.nio.file.Path;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.IgnoredInputs;
import tiltbox.hal.trace.TraceListener;

/** Hears a trace without playing it, so that a mistake on its last line is found before its first coin is booked. */
public final class TraceCheck extends IgnoredInputs implements TraceListener {
    @Override
    public void shot(long micros, Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new BadInputException("shot cannot write " + file + ", because its folder does not exist");
        }
    }

    @Override
    public void report(long micros) {}

    @Override
    public void end(long micros) {}
}
