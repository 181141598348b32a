package tiltbox.cli;

import java.io.Console;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tiltbox.games.Game;
import tiltbox.hal.io.BadInputException;
import tiltbox.physics.study.FigureTable;
import tiltbox.physics.study.Study;
import tiltbox.physics.study.StudyClaim;
import tiltbox.physics.study.StudyFindings;
import tiltbox.printing.FileErrors;
import tiltbox.printing.JsonText;
import tiltbox.printing.TextTable;
import tiltbox.runtime.GameCatalogue;
import tiltbox.ui.display.OffScreen;
import tiltbox.ui.plots.ChartGrid;

@Command(name = "study", description = "Run a game's experiments and check its claims. Exits with 1 if one fails.")
final class StudyCommand extends Subcommand implements Callable<Integer> {
    private static final String WIPE_LINE = "\r\u001B[K";

    @Parameters(paramLabel = "GAME", description = "nudge, sprint, lander or slide.")
    private String name = "";

    @Option(names = "--json", description = "Prints JSON instead of tables.")
    private boolean json;

    @Option(names = "--plot", paramLabel = "FILE", description = "Also draws the plots, as a PNG.")
    private @Nullable Path plot;

    @Option(
            names = "--shoves",
            paramLabel = "MS:STRENGTH,...",
            description = "For nudge: one trial of sideways shoves, negative being leftwards.")
    private @Nullable String shoves;

    @Option(names = "--rate", paramLabel = "TAPS", description = "For sprint: one race at so many taps a second.")
    private @Nullable Double rate;

    @Override
    public Integer call() {
        Game<?> game = GameCatalogue.standard().game(name);
        requireFor(shoves, "--shoves", "nudge");
        requireFor(rate, "--rate", "sprint");
        Map<String, Object> trial =
                shoves != null ? StudyTrials.shoves(shoves) : rate != null ? StudyTrials.race(rate) : null;
        if (trial != null) {
            print(trial);
            return 0;
        }
        if (plot != null && !plot.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new BadInputException("--plot draws a PNG, so its file's name must end in .png, not '" + plot + "'");
        }
        StudyFindings findings = run(game.study());
        print(findings);
        if (plot != null) {
            draw(new ChartGrid(findings.plots()), plot);
        }
        return findings.unmet().isEmpty() ? 0 : Main.CHECK_FAILED;
    }

    private void requireFor(@Nullable Object value, String option, String game) {
        if (value != null && !game.equalsIgnoreCase(name)) {
            throw new BadInputException(option + " is for " + game + ", not " + name);
        } else if (value != null && plot != null) {
            throw new BadInputException("--plot draws the whole study, so it cannot go with " + option);
        }
    }

    @SuppressWarnings("SystemConsoleNull") // since Java 25 it is null again when there is no terminal
    private StudyFindings run(Study study) {
        Console console = System.console();
        if (console == null || !console.isTerminal()) {
            return study.run(Study.Progress.UNWATCHED);
        }
        StudyFindings findings = study.run(
                (experiment, done, total) -> err().printf("%s%s: %d of %d", WIPE_LINE, experiment, done, total));
        err().printf(WIPE_LINE);
        return findings;
    }

    private void print(Map<String, Object> trial) {
        if (json) {
            out().println(JsonText.of(trial));
        } else {
            FigureTable table = new FigureTable("One trial", trial.keySet().toArray(String[]::new));
            TextTable.print(out(), table.row(trial.values().toArray()));
        }
    }

    private void print(StudyFindings findings) {
        if (json) {
            out().println(JsonText.of(Map.of(
                    "claims",
                    findings.claims().stream().map(StudyCommand::fields).toList())));
            return;
        }
        for (FigureTable table : findings.tables()) {
            TextTable.print(out(), table);
            out().println();
        }
        int all = findings.claims().size();
        String title = "Claims: " + (all - findings.unmet().size()) + " of " + all + " hold";
        FigureTable claims = new FigureTable(title, "", "claim", "expected", "measured");
        for (StudyClaim claim : findings.claims()) {
            claims.row(claim.holds() ? "holds" : "UNMET", claim.name(), claim.expected(), claim.measured());
        }
        TextTable.print(out(), claims);
    }

    private static Map<String, Object> fields(StudyClaim claim) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", claim.name());
        fields.put("expected", claim.expected());
        fields.put("measured", claim.measured());
        fields.put("holds", claim.holds());
        return fields;
    }

    private static void draw(ChartGrid sheet, Path file) {
        try (OffScreen screen = new OffScreen()) {
            screen.photograph(sheet.size(), sheet).writePng(file);
        } catch (IOException e) {
            throw FileErrors.opening(file, e);
        }
    }
}
