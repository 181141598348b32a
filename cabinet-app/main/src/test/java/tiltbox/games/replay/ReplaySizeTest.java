package tiltbox.games.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.Pilot;
import tiltbox.games.Signal;
import tiltbox.games.nudge.NudgeGame;
import tiltbox.games.nudge.NudgeRules;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Seat;
import tiltbox.kit.TestCabinet;
import tiltbox.runtime.GameCatalogue;
import tiltbox.store.OfflineScores;
import tiltbox.ui.games.sprint.SprintLook;

class ReplaySizeTest {
    @ParameterizedTest
    @CsvSource({"1, 7", "1, 22", "3, 7", "3, 15", "3, 22"})
    void aSprintIsUnderAKilobyteEvenWithThreeRaces(int races, int rate, @TempDir Path folder) {
        try (var cabinet = new TestCabinet(new GameCatalogue(List.of(new SprintLook())), folder, Speaker.SILENT)) {
            Races.run(cabinet.advance(2000).adjust("sprint.races", races), rate);
        }

        byte[] file = new OfflineScores(folder).replay(1);

        System.out.printf("sprint, %d races at %d taps a second: %d bytes%n", races, rate, file.length);
        assertThat(ReplayFile.read(file).inputs().count()).isGreaterThan(90 * races);
        assertThat(file).hasSizeLessThan(1000);
    }

    @ParameterizedTest
    @CsvSource({"1, 7", "3, 3.5"})
    void aShakenSprintHoldsTheMotionAndSoIsFarLarger(int races, double hertz, @TempDir Path folder) {
        try (var cabinet = new TestCabinet(new GameCatalogue(List.of(new SprintLook())), folder, Speaker.SILENT)) {
            cabinet.advance(2000).adjust("sprint.races", races).adjust("sprint.shake", "on");
            cabinet.insertCoin().press(Input.START);
            Random random = new Random(1);
            double noise = 0.008 * 9.81;
            for (int sample = 0; cabinet.events("game-over").isEmpty(); sample++) {
                double rocking = sample > 2400 ? 3 * Math.sin(2 * Math.PI * hertz * sample / 800) : 0;
                cabinet.accel(
                                rocking + noise * random.nextGaussian(),
                                noise * random.nextGaussian(),
                                9.81 + noise * random.nextGaussian())
                        .advance(1.25);
            }
        }

        byte[] file = new OfflineScores(folder).replay(1);

        System.out.printf("sprint, %d races shaken at %s Hz: %d bytes%n", races, hertz, file.length);
        assertThat(file.length).isBetween(10_000 * races, 35_000 * races);
    }

    /** Worse than a cabinet gives, whose motion filter is silent between shoves. */
    @Test
    void fiveMinutesOfNudgeWithRawNoiseInEveryMillisecondIsUnder500Kilobytes() {
        NudgeGame game = new NudgeGame();
        GameRun<NudgeRules> play =
                new GameRun<>(game, GameSetup.standard(game, 3), GameOutputs.unrecorded(Speaker.SILENT));
        Pilot pilot = game.pilot(play.rules(), Seat.FIRST, 3);
        // The pilot has only the buttons, since a cabinet has one source of motion.
        play.piloted(
                Seat.FIRST,
                controls -> pilot.act((signal, value) -> {
                    if (signal != Signal.MOTION_X && signal != Signal.MOTION_Y) {
                        controls.set(signal, value);
                    }
                }));
        ReplayRecorder recording = new ReplayRecorder(play);
        // Four players make it last.
        play.input(0, Signal.JOINED, 3);
        Random random = new Random(3);
        double eightMilliG = 0.008 * 9.81 / Signal.MOTION_UNIT;
        for (long micros = 999; micros < 300_000_000; micros += 1000) {
            play.input(micros, Signal.MOTION_X, (int) Math.round(eightMilliG * random.nextGaussian()));
            play.input(micros, Signal.MOTION_Y, (int) Math.round(eightMilliG * random.nextGaussian()));
        }
        assertThat(play.rules().outcome()).as("the game lasts five minutes").isNull();

        byte[] file = ReplayFile.write(recording.cutShort());

        System.out.printf("nudge, five minutes of raw noise: %d bytes%n", file.length);
        assertThat(file.length).isBetween(300_000, 500_000);
        ReplayPlayback<?> again =
                new ReplayPlayback<>(game, ReplayFile.read(file), GameOutputs.unrecorded(Speaker.SILENT));
        again.advanceTo(play.micros());
        assertThat(again.play().hash()).isEqualTo(play.hash());
    }
}
