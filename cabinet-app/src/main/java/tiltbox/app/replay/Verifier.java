package tiltbox.app.replay;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tiltbox.app.games.Game;
import tiltbox.app.games.Outcome;
import tiltbox.app.games.Profile;
import tiltbox.app.games.Score;
import tiltbox.app.games.Setup;
import tiltbox.app.games.Signal;
import tiltbox.app.games.Stage;
import tiltbox.app.games.Summary;
import tiltbox.app.replay.Finding.Kind;
import tiltbox.app.sound.Speaker;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.Names;

/** Runs a replay again to see whether it earns what it claims. Any number of threads may share one. */
public final class Verifier {
    private final List<Game<?>> games;
    private final boolean wary;
    private final long mostSteps;

    /** For the cabinet's own games, which need only earn their scores, however long or strange they were. */
    public Verifier(List<? extends Game<?>> games) {
        this(games, false, Long.MAX_VALUE);
    }

    private Verifier(List<? extends Game<?>> games, boolean wary, long mostSteps) {
        this.games = List.copyOf(games);
        this.wary = wary;
        this.mostSteps = mostSteps;
    }

    /** For strangers' games: it also applies each game's {@link Game#doubt}, and runs no more than so many steps. */
    public static Verifier wary(List<? extends Game<?>> games, long mostSteps) {
        return new Verifier(games, true, mostSteps);
    }

    /** Makes the cheap checks first. It never throws, whatever the replay or the rules do. */
    public Finding verify(Replay replay) {
        for (Game<?> game : games) {
            if (game.profile().id().equals(replay.game())) {
                return verify(game, replay);
            }
        }
        return new Finding(Kind.UNKNOWN_RULES, "this release has no game called '" + replay.game() + "'");
    }

    private Finding verify(Game<?> game, Replay replay) {
        Profile profile = game.profile();
        if (replay.rulesVersion() != profile.rulesVersion()) {
            String versions =
                    " (version " + replay.rulesVersion() + "; this release has " + profile.rulesVersion() + ")";
            return replay.rulesVersion() < profile.rulesVersion()
                    ? new Finding(Kind.EARLIER_RULES, "it was set under earlier rules" + versions)
                    : new Finding(Kind.UNKNOWN_RULES, "it was set under later rules" + versions);
        } else if (!replay.runsOn(game)) {
            return new Finding(Kind.UNKNOWN_RULES, "it was set under later rules (" + replay.unknownRule(game) + ")");
        }
        long steps = replay.micros() * profile.stepsPerSecond() / 1_000_000;
        if (steps > mostSteps) {
            return new Finding(Kind.TOO_LONG, "it takes " + steps + " steps, and the limit is " + mostSteps);
        }
        try {
            String doubt = doubt(game, replay);
            if (!doubt.isEmpty()) {
                return new Finding(Kind.IMPLAUSIBLE, doubt);
            }
            String difference = difference(game, replay);
            return new Finding(difference.isEmpty() ? Kind.EARNED : Kind.NOT_EARNED, difference);
        } catch (BadInputException refused) {
            return new Finding(Kind.IMPLAUSIBLE, String.valueOf(refused.getMessage()));
        } catch (RuntimeException failure) {
            return new Finding(Kind.NOT_EARNED, "the rules fail on it with " + failure);
        }
    }

    private String doubt(Game<?> game, Replay replay) {
        int players = replay.outcome().scores().size();
        if (players == 0) {
            return "its game was cut short, and claims no score";
        } else if (players > game.profile().mostPlayers()) {
            return "it has " + players + " players, and the game seats "
                    + game.profile().mostPlayers();
        }
        Setup setup = replay.setup(game);
        Set<Signal> heard = game.profile().signals();
        Map<Signal, Integer> presses = replay.inputs().presses();
        for (Signal signal : presses.keySet()) {
            if (!heard.contains(signal)) {
                return "it holds the signal " + Names.of(signal) + ", which the game does not hear";
            }
        }
        return wary ? game.doubt(new Summary(setup, replay.outcome(), replay.micros(), presses)) : "";
    }

    private static String difference(Game<?> game, Replay replay) {
        Playback<?> playback = new Playback<>(game, replay, Stage.unrecorded(Speaker.SILENT));
        playback.advanceTo(replay.micros());
        Outcome outcome = playback.rules().outcome();
        if (outcome == null) {
            return "its inputs leave the game unfinished";
        } else if (!outcome.equals(replay.outcome())) {
            return "its inputs earn " + words(outcome) + ", not " + words(replay.outcome());
        } else if (playback.play().micros() != replay.micros()) {
            return "it goes on after the game has ended";
        }
        return "";
    }

    private static String words(Outcome outcome) {
        return outcome.scores().stream().map(Verifier::words).collect(Collectors.joining(" and ")) + " ("
                + outcome.reason() + ")";
    }

    private static String words(Score score) {
        return score.value()
                + (score.marked() ? "*" : "")
                + (score.feat() == 0 ? "" : " with a feat of " + score.feat());
    }
}
