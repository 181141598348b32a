package tiltbox.games.replay;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tiltbox.games.Game;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameProfile;
import tiltbox.games.GameSetup;
import tiltbox.games.Outcome;
import tiltbox.games.ReplaySummary;
import tiltbox.games.Score;
import tiltbox.games.Signal;
import tiltbox.games.replay.VerificationResult.Kind;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.Seat;

/** Runs a replay again to see whether it earns what it claims. Any number of threads may share one. */
public final class ReplayVerifier {
    private final List<Game<?>> games;
    private final boolean wary;
    private final long mostSteps;

    /** For the cabinet's own games, which need only earn their scores, however long or strange they were. */
    public ReplayVerifier(List<? extends Game<?>> games) {
        this(games, false, Long.MAX_VALUE);
    }

    private ReplayVerifier(List<? extends Game<?>> games, boolean wary, long mostSteps) {
        this.games = List.copyOf(games);
        this.wary = wary;
        this.mostSteps = mostSteps;
    }

    /** For strangers' games: it also applies each game's {@link Game#doubt}, and runs no more than so many steps. */
    public static ReplayVerifier wary(List<? extends Game<?>> games, long mostSteps) {
        return new ReplayVerifier(games, true, mostSteps);
    }

    /** Makes the cheap checks first. It never throws, whatever the replay or the rules do. */
    public VerificationResult verify(Replay replay) {
        for (Game<?> game : games) {
            if (game.profile().id().equals(replay.game())) {
                return verify(game, replay);
            }
        }
        return new VerificationResult(Kind.UNKNOWN_RULES, "this release has no game called '" + replay.game() + "'");
    }

    private VerificationResult verify(Game<?> game, Replay replay) {
        GameProfile profile = game.profile();
        if (replay.rulesVersion() != profile.rulesVersion()) {
            return new VerificationResult(
                    Kind.UNKNOWN_RULES,
                    "it was set under other rules (version " + replay.rulesVersion() + "; this release has "
                            + profile.rulesVersion() + ")");
        } else if (!replay.runsOn(game)) {
            return new VerificationResult(
                    Kind.UNKNOWN_RULES, "it was set under later rules (" + replay.unknownRule(game) + ")");
        }
        long steps = replay.micros() * profile.stepsPerSecond() / 1_000_000;
        if (steps > mostSteps) {
            return new VerificationResult(Kind.TOO_LONG, "it takes " + steps + " steps, and the limit is " + mostSteps);
        }
        try {
            String doubt = doubt(game, replay);
            if (!doubt.isEmpty()) {
                return new VerificationResult(Kind.IMPLAUSIBLE, doubt);
            }
            String difference = difference(game, replay);
            return new VerificationResult(difference.isEmpty() ? Kind.EARNED : Kind.NOT_EARNED, difference);
        } catch (BadInputException refused) {
            return new VerificationResult(Kind.IMPLAUSIBLE, String.valueOf(refused.getMessage()));
        } catch (RuntimeException failure) {
            return new VerificationResult(Kind.NOT_EARNED, "the rules fail on it with " + failure);
        }
    }

    private String doubt(Game<?> game, Replay replay) {
        int players = replay.outcome().scores().size();
        if (players == 0) {
            return "its game was cut short, and claims no score";
        } else if (players > game.profile().mostPlayers()) {
            return "it has " + players + " players, and the game seats "
                    + game.profile().mostPlayers();
        } else if (replay.inputs().seats() > game.seats()) {
            return "it holds inputs from a second seat, which the game does not hear";
        }
        GameSetup setup = replay.setup(game);
        Set<Signal> heard = game.profile().signals();
        Map<Seat, Map<Signal, Integer>> presses = replay.inputs().presses();
        for (Map<Signal, Integer> ofSeat : presses.values()) {
            for (Signal signal : ofSeat.keySet()) {
                if (!heard.contains(signal)) {
                    return "it holds the signal " + EnumNames.of(signal) + ", which the game does not hear";
                }
            }
        }
        return wary ? game.doubt(new ReplaySummary(setup, replay.outcome(), replay.micros(), presses)) : "";
    }

    private static String difference(Game<?> game, Replay replay) {
        ReplayPlayback<?> playback = new ReplayPlayback<>(game, replay, GameOutputs.unrecorded(Speaker.SILENT));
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
        return outcome.scores().stream().map(ReplayVerifier::words).collect(Collectors.joining(" and ")) + " ("
                + outcome.reason() + ")";
    }

    private static String words(Score score) {
        return score.value()
                + (score.marked() ? "*" : "")
                + (score.feat() == 0 ? "" : " with a feat of " + score.feat());
    }
}
