package tiltbox.cli;

import java.io.Console;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tiltbox.printing.FileErrors;
import tiltbox.setup.boot.BootFileChange;
import tiltbox.setup.boot.BootPlan;

@Command(
        name = "boot",
        description =
                "Show the boot settings that a Raspberry Pi needs for this cabinet, then ask, and write them. Exits with 1 if something is left to do.")
final class BootCommand extends Subcommand implements Callable<Integer> {
    @Mixin
    private final ConfigOption config = new ConfigOption();

    @Option(names = "--boot", paramLabel = "DIR", description = "The boot partition, if it is not /boot/firmware.")
    private Path folder = BootPlan.USUAL_FOLDER;

    @Option(names = "--yes", description = "Writes the changes without asking.")
    private boolean yes;

    @Override
    public Integer call() {
        BootPlan plan = BootPlan.of(config.require(), folder);
        List<BootFileChange> changes = plan.changes();
        changes.forEach(this::show);
        plan.doubts().forEach(doubt -> out().println("Check: " + printable(doubt)));
        List<String> clashes = plan.clashes();
        if (!clashes.isEmpty()) {
            clashes.forEach(clash -> out().println(printable(clash)));
            out().println("Nothing was written. Settle that by hand, and run this again.");
            return Main.CHECK_FAILED;
        }
        if (changes.isEmpty()) {
            out().println("The boot settings are right. There is nothing to change.");
            return 0;
        }
        if (!yes && !agreed()) {
            out().println("Nothing was written. To write these changes, add --yes.");
            return Main.CHECK_FAILED;
        }
        try {
            plan.apply().forEach(copy -> out().println("Kept a copy: " + copy));
        } catch (IOException e) {
            throw new UncheckedIOException(
                    FileErrors.using(folder, e).getMessage()
                            + " (writing needs sudo, and a boot partition that is not mounted read-only)",
                    e);
        }
        out().println("Written. The settings take effect at the next boot.");
        return 0;
    }

    private void show(BootFileChange change) {
        out().println(folder.resolve(change.file()) + (change.before().isEmpty() ? " (new)" : ""));
        change.removed().forEach(line -> out().println("  - " + printable(line)));
        change.added().forEach(line -> out().println("  + " + printable(line)));
        out().println();
    }

    private static String printable(String text) {
        return text.replaceAll("[^ -~]", "?");
    }

    @SuppressWarnings("SystemConsoleNull") // since Java 25 it is null again when there is no terminal
    private static boolean agreed() {
        Console console = System.console();
        return console != null
                && console.isTerminal()
                && Objects.requireNonNullElse(console.readLine("Write these changes? [y/N] "), "")
                        .strip()
                        .matches("(?i)y(es)?");
    }
}
