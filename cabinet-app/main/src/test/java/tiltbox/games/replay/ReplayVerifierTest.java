package tiltbox.games.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static tiltbox.games.replay.Toy.POINTS;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.Score;
import tiltbox.games.ScoreKind;
import tiltbox.games.Signal;
import tiltbox.games.replay.VerificationResult.Kind;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Seat;

class ReplayVerifierTest {
    private final ReplayVerifier verifier = new ReplayVerifier(List.of(POINTS));
    private final Replay honest = POINTS.earning(new Score(500, true, 20));

    @Test
    void anHonestGameEarnsItsScore() {
        assertThat(verifier.verify(honest).earned()).isTrue();
    }

    @Test
    void aChangedScoreMarkOrFeatFails() {
        assertThat(verifier.verify(Toy.claiming(honest, new Score(501, true, 20))))
                .isEqualTo(new VerificationResult(
                        Kind.NOT_EARNED,
                        "its inputs earn 500* with a feat of 20 (finished), not 501* with a feat of 20 (finished)"));
        assertThat(kind(Toy.claiming(honest, new Score(500, false, 20)))).isEqualTo(Kind.NOT_EARNED);
        assertThat(kind(Toy.claiming(honest, new Score(500, true, 21)))).isEqualTo(Kind.NOT_EARNED);
        assertThat(kind(Toy.claiming(honest, new Score(500, true, 20), Score.of(9))))
                .isEqualTo(Kind.NOT_EARNED);
    }

    @Test
    void inputsThatNoLongerEarnItFail() {
        PackedSignals worse = POINTS.earning(new Score(499, true, 20)).inputs();

        assertThat(kind(Toy.altered(honest, honest.micros(), honest.outcome(), worse)))
                .isEqualTo(Kind.NOT_EARNED);
    }

    @Test
    void aReplayMustEndWhenItsGameDoes() {
        assertThat(verifier.verify(Toy.altered(honest, 1_900_000, honest.outcome(), honest.inputs()))
                        .reason())
                .isEqualTo("its inputs leave the game unfinished");
        assertThat(verifier.verify(Toy.altered(honest, 2_100_000, honest.outcome(), honest.inputs()))
                        .reason())
                .isEqualTo("it goes on after the game has ended");
    }

    @Test
    void otherRulesAreNamedAndNeverRun() {
        Toy next = new Toy(2, ScoreKind.POINTS);

        assertThat(new ReplayVerifier(List.of(next)).verify(honest))
                .isEqualTo(new VerificationResult(
                        Kind.UNKNOWN_RULES, "it was set under other rules (version 1; this release has 2)"));
        assertThat(kind(next.earning(Score.of(1)))).isEqualTo(Kind.UNKNOWN_RULES);
        assertThat(new ReplayVerifier(List.of()).verify(honest).reason()).contains("no game called 'toy'");
    }

    @Test
    void anAdjustmentOutOfRangeOrAnUnheardSignalIsImplausible() {
        Replay adjusted = new Replay(
                "toy", 1, 0, Map.of("toy.seconds", "0"), 0, 150, honest.micros(), honest.outcome(), honest.inputs());
        PackedSignals.Packer unheard = new PackedSignals.Packer();
        unheard.told(0, Seat.FIRST, Signal.DOWN, 1);

        assertThat(verifier.verify(adjusted).reason()).startsWith("toy.seconds must be");
        assertThat(verifier.verify(Toy.altered(honest, honest.micros(), honest.outcome(), unheard.inputs())))
                .isEqualTo(new VerificationResult(
                        Kind.IMPLAUSIBLE, "it holds the signal down, which the game does not hear"));
    }

    @Test
    void onlyAStrangersGameIsHeldToBoundsAndALimitOnSteps() {
        Replay frantic = POINTS.record(play -> {
            for (int edge = 1; edge <= 42; edge++) {
                play.input(1000L * edge, Signal.LEFT, edge % 2);
            }
        });

        assertThat(kind(frantic)).isEqualTo(Kind.EARNED);
        assertThat(ReplayVerifier.wary(List.of(POINTS), 240).verify(frantic))
                .isEqualTo(new VerificationResult(Kind.IMPLAUSIBLE, "nobody taps so fast"));
        assertThat(ReplayVerifier.wary(List.of(POINTS), 240).verify(honest).kind())
                .isEqualTo(Kind.EARNED);
        assertThat(ReplayVerifier.wary(List.of(POINTS), 239).verify(honest).kind())
                .isEqualTo(Kind.TOO_LONG);
    }

    @Test
    void theReplayOfACrashCrashesAgainButNotTheVerifier() {
        GameRun<Toy.State> play = POINTS.play(2);
        ReplayRecorder recording = new ReplayRecorder(play);
        play.input(500_000, Signal.RING, 1);
        assertThatIllegalStateException().isThrownBy(() -> play.advanceTo(600_000));
        Replay crash = recording.cutShort();

        assertThatIllegalStateException()
                .isThrownBy(() -> new ReplayPlayback<>(POINTS, crash, GameOutputs.unrecorded(Speaker.SILENT))
                        .advanceTo(crash.micros()));
        assertThat(verifier.verify(crash).reason()).isEqualTo("its game was cut short, and claims no score");
        assertThat(verifier.verify(Toy.claiming(crash, Score.of(5))).reason()).contains("the toy broke");
    }

    private Kind kind(Replay replay) {
        return verifier.verify(ReplayFile.read(ReplayFile.write(replay))).kind();
    }
}
