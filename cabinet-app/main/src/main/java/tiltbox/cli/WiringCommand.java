package tiltbox.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tiltbox.hal.io.BadInputException;
import tiltbox.printing.TextTable;
import tiltbox.setup.wiring.HeaderDrawing;
import tiltbox.setup.wiring.PinTable;
import tiltbox.setup.wiring.WiringHarness;

@Command(name = "wiring", description = "Draw the header and list the wires that the configuration asks for.")
final class WiringCommand extends Subcommand implements Runnable {
    @Mixin
    private final ConfigOption config = new ConfigOption();

    @Option(names = "--svg", description = "Prints the header as an SVG drawing.")
    private boolean svg;

    @Option(names = "--markdown", description = "Prints the pin table as Markdown.")
    private boolean markdown;

    @Override
    public void run() {
        var harness = new WiringHarness(config.require());
        if (svg && markdown) {
            throw new BadInputException("give --svg or --markdown, not both");
        } else if (svg && !harness.onHeader()) {
            throw new BadInputException(
                    "gpio.chip is not a Raspberry Pi's, so there is no header to draw; leave out --svg for the table");
        } else if (svg || markdown) {
            out().print(svg ? HeaderDrawing.of(harness) : PinTable.markdown(harness));
            return;
        }
        if (harness.onHeader()) {
            out().println("The header from above, SD card end first, with the board's edge on the right");
            PinTable.header(harness).forEach(out()::println);
            out().println();
        }
        TextTable.print(out(), PinTable.table(harness));
        harness.notes().forEach(note -> out().printf("%n%s%n", note));
    }
}
