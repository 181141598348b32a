package tiltbox.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tiltbox.games.Game;
import tiltbox.games.Score;
import tiltbox.games.ScoreKind;
import tiltbox.games.replay.Replay;
import tiltbox.games.replay.ReplayVerifier;
import tiltbox.games.replay.VerificationResult;
import tiltbox.hal.io.EnumNames;
import tiltbox.printing.JsonText;
import tiltbox.printing.ScoreSheet;
import tiltbox.runtime.GameCatalogue;

@Command(name = "verify", description = "Run a replay again, and say whether it earns its score. Exits with 1 if not.")
final class VerifyCommand extends Subcommand implements Callable<Integer> {
    /** Over an hour of pinball. */
    private static final long STRICT_STEPS = 4_000_000;

    @Mixin
    private final ReplaySource source = new ReplaySource();

    @Option(names = "--strict", description = "Also refuses what no person could do, and any very long game.")
    private boolean strict;

    @Option(names = "--json", description = "Prints the finding as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        Replay replay = source.read();
        GameCatalogue catalogue = GameCatalogue.standard();
        List<Game<?>> games = catalogue.games();
        VerificationResult finding =
                (strict ? ReplayVerifier.wary(games, STRICT_STEPS) : new ReplayVerifier(games)).verify(replay);
        out().println(
                        json
                                ? JsonText.of(fields(replay, finding))
                                : source.name() + " " + words(catalogue, replay, finding));
        return finding.earned() ? 0 : Main.CHECK_FAILED;
    }

    private static String words(GameCatalogue catalogue, Replay replay, VerificationResult finding) {
        return switch (finding.kind()) {
            case EARNED -> {
                ScoreKind scoring = catalogue.game(replay.game()).profile().scoring();
                yield replay.outcome().scores().stream()
                        .map(score -> ScoreSheet.written(scoring, score))
                        .collect(Collectors.joining(" and ", "earns its score: " + replay.game() + " ", ""));
            }
            case NOT_EARNED, IMPLAUSIBLE -> "does not earn its score: " + finding.reason();
            case TOO_LONG, UNKNOWN_RULES -> "cannot be checked: " + finding.reason();
        };
    }

    private static Map<String, Object> fields(Replay replay, VerificationResult finding) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("earned", finding.earned());
        fields.put("finding", EnumNames.of(finding.kind()));
        fields.put("reason", finding.reason());
        fields.put("game", replay.game());
        fields.put("rulesVersion", replay.rulesVersion());
        fields.put(
                "scores", replay.outcome().scores().stream().map(Score::value).toList());
        fields.put("seconds", replay.micros() / 1e6);
        fields.put("inputs", replay.inputs().count());
        fields.put("adjustments", replay.adjustments());
        return fields;
    }
}
