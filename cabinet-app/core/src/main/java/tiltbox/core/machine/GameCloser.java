package tiltbox.core.machine;

import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tiltbox.core.scores.EarnedEntries;
import tiltbox.games.Game;
import tiltbox.games.GameRun;
import tiltbox.games.Outcome;
import tiltbox.games.Score;
import tiltbox.games.events.Event;
import tiltbox.games.replay.Replay;
import tiltbox.games.replay.ReplayRecorder;

/**
 * Closes a game in the books. Nothing is announced or shown until that is stored.
 *
 * @param play null if the game could not even begin
 * @param recording likewise
 */
record GameCloser(
        Cabinet cabinet,
        Game<?> game,
        @Nullable GameRun<?> play,
        @Nullable ReplayRecorder recording,
        long playedMicros) {
    static String hashOf(GameRun<?> play) {
        return HexFormat.of().toHexDigits(play.hash());
    }

    /** The scores are stored with the close, so a power cut during the initials loses only the letters. */
    void finish(Outcome outcome) {
        long best = outcome.best(game.profile().scoring());
        Replay replay = Objects.requireNonNull(recording).replay();
        EarnedEntries ceremony = cabinet.scores.judge(game.profile(), replay, cabinet.date());
        cabinet.till().plays().close(best, outcome.reason(), playedMicros / 1000, ceremony.writes(), () -> {
            over(outcome, play);
            if (ceremony.placings().isEmpty()) {
                cabinet.speaker().play(CabinetSounds.GAME_OVER);
            } else {
                cabinet.enter(new HighScoreMode(cabinet, ceremony, new ResultMode(cabinet, game, null, outcome)));
            }
        });
    }

    /** The score is lost, and so are the credits, but for those from one player up to another. */
    void forfeit(String reason, int fromPlayer, int toPlayer) {
        cabinet.till()
                .plays()
                .forfeit(reason, playedMicros / 1000, fromPlayer, toPlayer, () -> over(nothing(reason), play));
    }

    /** The cabinet is to blame. What is left of the game is not touched again. */
    void refund(String reason) {
        if (recording != null) {
            cabinet.scores.keepCrash(game.profile(), recording.cutShort(), cabinet.date());
        }
        cabinet.till().plays().refund(reason, () -> over(nothing(reason), null));
    }

    private static Outcome nothing(String reason) {
        return new Outcome(List.of(), reason);
    }

    private void over(Outcome outcome, @Nullable GameRun<?> shown) {
        Event event = new Event("game-over")
                .with("game", game.profile().id())
                .with("score", outcome.best(game.profile().scoring()))
                .with("reason", outcome.reason())
                .with("scores", outcome.scores().stream().map(Score::value).toList());
        cabinet.announce(shown == null ? event : event.with("hash", hashOf(shown)));
        cabinet.enter(new ResultMode(cabinet, game, shown, outcome));
        cabinet.upkeep.played(game.profile());
    }
}
