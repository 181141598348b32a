package tiltbox.app.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tiltbox.app.config.CabinetConfig;
import tiltbox.app.system.Computer;
import tiltbox.hal.io.Notice;

@Command(name = "run", description = "Run the cabinet, and print its events.")
final class RunCommand extends Subcommand implements Runnable {
    @Option(names = "--record", paramLabel = "TRACE", description = "Writes every raw input to this trace file.")
    private @Nullable Path record;

    @Mixin
    private final ConfigOption config = new ConfigOption();

    @Mixin
    private final DataOption data = new DataOption();

    @Mixin
    private final StickOption stick = new StickOption();

    @Mixin
    private final SetOption set = new SetOption();

    @Override
    public void run() {
        Catalogue catalogue = Catalogue.standard();
        UnaryOperator<Notice> overrides = set.overriding(catalogue.lineup().standardAdjustments());
        try (Termination termination = new Termination()) {
            Path file = config.file();
            CabinetConfig parts =
                    file != null && Computer.running(data.named(), null).isInstalled()
                            ? new ConfigWait(file, out()).await(termination::asked)
                            : config.read();
            if (parts != null) {
                run(catalogue, parts, overrides, termination);
            }
        }
    }

    private void run(
            Catalogue catalogue, CabinetConfig parts, UnaryOperator<Notice> overrides, Termination termination) {
        try (LiveCabinet cabinet = new LiveCabinet(catalogue, parts, data.named(), stick.folder(), overrides, out())) {
            // Only now, so that a cabinet which cannot start overwrites no earlier recording.
            cabinet.run(record == null ? null : open(record), termination::asked);
        } catch (IOException e) {
            throw FileTrouble.using(String.valueOf(record), e);
        }
    }

    private static Writer open(Path file) {
        try {
            return Files.newBufferedWriter(file);
        } catch (IOException e) {
            throw FileTrouble.opening(file, e);
        }
    }
}
