package tiltbox.games.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.Signal;
import tiltbox.games.sound.Speaker;

class ReplayPlaybackTest {
    private static final GameOutputs QUIET = GameOutputs.unrecorded(Speaker.SILENT);

    @Property(tries = 300, seed = "5")
    void whateverHappenedLiveHappensAgainAtAnyFrameRate(@ForAll long seed) {
        Random random = new Random(seed);
        List<Signal> signals = PackedSignals.SIGNALS.stream()
                .filter(signal -> signal != Signal.RING && signal != Signal.UP)
                .toList();
        GameRun<Toy.State> live = random.nextBoolean() ? Toy.POINTS.play(2).piloted() : Toy.POINTS.play(2);
        ReplayRecorder recording = new ReplayRecorder(live);
        for (long now = 0; live.rules().outcome() == null; now += random.nextInt(3) * random.nextLong(30_000)) {
            live.advanceTo(now);
            // Some come late, some are out of range, and a few end the game in mid-step.
            long at = Math.max(0, now + random.nextInt(-20_000, 1000));
            int value = random.nextBoolean() ? random.nextInt(2) : random.nextInt() >> random.nextInt(32);
            live.input(at, random.nextInt(400) == 0 ? Signal.UP : signals.get(random.nextInt(signals.size())), value);
        }

        Replay replay = ReplayFile.read(ReplayFile.write(recording.replay()));
        ReplayPlayback<Toy.State> again = new ReplayPlayback<>(Toy.POINTS, replay, QUIET);
        for (long now = 0; !again.over(); now += random.nextInt(50_000)) {
            again.advanceTo(now);
        }

        assertThat(replay).isEqualTo(recording.replay());
        assertThat(again.play().hash()).isEqualTo(live.hash());
        assertThat(new ReplayVerifier(List.of(Toy.POINTS)).verify(replay).reason())
                .isEmpty();
    }

    @Test
    void whatTheRulesDoNotHeedIsNotKept() {
        Replay replay = Toy.POINTS.record(play -> {
            for (int tap = 0; tap < 10; tap++) {
                play.input(100_000L * tap, Signal.LEFT, 1);
                play.input(100_000L * tap + 40_000, Signal.LEFT, 0);
                play.input(100_000L * tap + 50_000, Signal.DOWN, tap % 2);
            }
        });

        assertThat(replay.inputs().count()).isEqualTo(10);
    }

    @Test
    void everySignalHasANumberInTheFormat() {
        assertThat(PackedSignals.SIGNALS).containsExactlyInAnyOrder(Signal.values());
    }
}
