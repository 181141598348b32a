package tiltbox.games.sprint;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.Outcome;
import tiltbox.games.ReplaySummary;
import tiltbox.games.Score;
import tiltbox.games.Signal;
import tiltbox.games.replay.Replay;
import tiltbox.games.replay.ReplayFile;
import tiltbox.games.replay.ReplayRecorder;
import tiltbox.games.replay.ReplayVerifier;
import tiltbox.games.replay.VerificationResult;
import tiltbox.games.sound.Sound;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Seat;
import tiltbox.physics.core.SeededRandom;
import tiltbox.physics.sprint.Race;

class SprintGameTest {
    private static final SprintGame GAME = new SprintGame();

    private static GameSetup setup(int races) {
        GameSetup standard = GameSetup.standard(GAME, 1);
        return new GameSetup(1, standard.adjustments().with("sprint.races", "" + races), 0, standard.bobMillimetres());
    }

    private static GameRun<SprintRules> play(int races, Speaker speaker) {
        return new GameRun<>(GAME, setup(races), GameOutputs.unrecorded(speaker));
    }

    /** A game in which the stick never rests, between races included, on a cabinet that its waggling shakes. */
    private static Replay restless(int races, double tapsPerSecond) {
        GameRun<SprintRules> play = play(races, Speaker.SILENT);
        ReplayRecorder recording = new ReplayRecorder(play);
        SeededRandom dice = new SeededRandom(3);
        long micros = 0;
        for (int tap = 0; play.rules().outcome() == null; tap++) {
            micros += (long) (1e6 / tapsPerSecond * dice.between(0.85, 1.15));
            play.input(micros, Signal.LEFT, tap % 2);
            play.input(micros, Signal.RIGHT, 1 - tap % 2);
            play.input(micros, Signal.MOTION_X, dice.below(200));
        }
        return recording.replay();
    }

    private static String doubt(int races, long millis, boolean marked, int taps, long lastsMillis) {
        Outcome outcome = new Outcome(List.of(new Score(millis, marked, 0)), "finished");
        Map<Signal, Integer> presses = Map.of(Signal.LEFT, taps / 2, Signal.RIGHT, taps - taps / 2);
        return GAME.doubt(new ReplaySummary(setup(races), outcome, 1000 * lastsMillis, Map.of(Seat.FIRST, presses)));
    }

    @Test
    void aWholeGamesReplayIsUnderAKilobyteAndPassesTheLeaguesCheck() {
        for (int races : new int[] {1, 3}) {
            for (double rate : new double[] {3, 7, 16, 21}) {
                Replay replay = restless(races, rate);
                assertThat(ReplayFile.write(replay).length).isLessThan(1000);
                assertThat(ReplayVerifier.wary(List.of(GAME), 1_000_000)
                                .verify(replay)
                                .kind())
                        .isEqualTo(VerificationResult.Kind.EARNED);
            }
        }
    }

    @Test
    void aCleanTimeHasItsBounds() {
        assertThat(doubt(1, 5500, false, 100, 14_500)).isEmpty();
        assertThat(doubt(1, 5499, false, 100, 14_500)).contains("5499 ms");
        assertThat(doubt(1, 45_000, false, 990, 54_000)).isEmpty();
        assertThat(doubt(1, 45_001, false, 990, 54_000)).contains("45001 ms");
        assertThat(doubt(1, 45_000, false, 991, 54_000)).contains("991 taps");
        assertThat(doubt(1, 10_000, false, 40, 19_000)).isEmpty();
        assertThat(doubt(1, 10_000, false, 39, 19_000)).contains("39 taps");
        assertThat(doubt(1, 10_000, false, 220, 19_000)).isEmpty();
        assertThat(doubt(1, 10_000, false, 221, 19_000)).contains("221 taps");
    }

    @Test
    void aMarkedTimeHasWiderOnes() {
        assertThat(doubt(1, 1000, true, 0, 10_000)).isEmpty();
        assertThat(doubt(1, 999, true, 0, 10_000)).contains("999 ms");
        assertThat(doubt(1, 10_000, true, 1000, 19_000)).isEmpty();
        assertThat(doubt(1, 10_000, true, 1001, 19_000)).contains("1001 taps");
    }

    @Test
    void theRecordMustLastAboutAsLongAsItsRaces() {
        assertThat(doubt(1, 10_000, false, 140, 9750)).isEmpty();
        assertThat(doubt(1, 10_000, false, 140, 9749)).contains("lasts 9749 ms");
        assertThat(doubt(1, 10_000, false, 140, 25_000)).isEmpty();
        assertThat(doubt(1, 10_000, false, 140, 25_001)).contains("lasts 25001 ms");
        assertThat(doubt(3, 10_000, false, 420, 145_000)).isEmpty();
        assertThat(doubt(3, 10_000, false, 420, 145_001)).contains("lasts");
    }

    @Test
    void theDemoShowsAWholeCleanRaceInItsFirstFifteenSeconds() {
        for (int seed = 0; seed < 50; seed++) {
            GameRun<SprintRules> play =
                    new GameRun<>(GAME, GameSetup.standard(GAME, seed), GameOutputs.unrecorded(Speaker.SILENT));
            play.piloted().advanceTo(15_000_000);

            assertThat(play.rules().race().state()).isEqualTo(Race.State.FINISHED);
            assertThat(play.rules().race().marked()).isFalse();
        }
    }

    @Test
    void fasterWagglingMakesTheStandsLouder() {
        assertThat(List.of(roar(3), roar(8), roar(15))).isSorted().doesNotHaveDuplicates();
    }

    private static double roar(int tapsPerSecond) {
        double[] roar = {0};
        GameRun<SprintRules> play = play(1, new Speaker() {
            @Override
            public void play(Sound sound, double volume, double pitch) {}

            @Override
            public void hum(Sound sound, double volume, double pitch) {
                roar[0] = volume;
            }
        });
        waggle(play, 0, 6_000_000, tapsPerSecond);
        return roar[0];
    }

    private static void waggle(GameRun<SprintRules> play, long from, long to, int tapsPerSecond) {
        int left = 0;
        for (long micros = from; micros < to; micros += 1_000_000 / tapsPerSecond) {
            left ^= 1;
            play.input(micros, Signal.LEFT, left);
            play.input(micros, Signal.RIGHT, 1 - left);
        }
    }

    @Test
    void runningAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The races are alike, and the JVM itself allocates in those in which it loads or compiles something.
        long least = Long.MAX_VALUE;
        for (int race = 0; race < 5; race++) {
            GameRun<SprintRules> play = play(1, Speaker.SILENT);
            waggle(play, 0, 4_000_000, 12);
            long before = threads.getCurrentThreadAllocatedBytes();
            waggle(play, 4_000_000, 13_000_000, 12);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            assertThat(play.rules().race().runner().metres()).isGreaterThan(80);
        }
        assertThat(least).isZero();
    }
}
