package tiltbox.ui.loop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

/** On virtual time, against a monitor whose true rate is not quite what it says. */
class FramePacerTest {
    private static final long TRUE_PERIOD = 16_640;

    private record Run(int missed, double meanAgeMicros, long endMicros) {}

    private static Run run(int frames, int leastWork, int mostWork, boolean refreshes) {
        Random random = new Random(1);
        return run(frames, _ -> random.nextInt(leastWork, mostWork), refreshes, 0);
    }

    /** The driver shows a frame only if it has this much notice. */
    private static Run run(int frames, IntUnaryOperator work, boolean refreshes, int notice) {
        FramePacer pacer = new FramePacer();
        long now = 1000;
        long age = 0;
        int missed = 0;
        for (int frame = 0; frame < frames; frame++) {
            long began = Math.max(now, pacer.nextStart());
            long drawn = began + work.applyAsInt(frame);
            long swapped = refreshes ? ((drawn + notice) / TRUE_PERIOD + 1) * TRUE_PERIOD : drawn + 20;
            missed += frame > 0 && swapped - now > TRUE_PERIOD * 3 / 2 ? 1 : 0;
            pacer.finished(began, drawn, swapped);
            age += swapped - began;
            now = swapped;
        }
        return new Run(missed, (double) age / frames, now);
    }

    @Test
    void lightFramesReadTheirInputsJustBeforeTheRefresh() {
        Run run = run(10_000, 500, 1500, true);

        assertThat(run.missed()).isZero();
        assertThat(run.meanAgeMicros()).isLessThan(3500);
    }

    @Test
    void heavyAndUnevenFramesStartEarlyEnough() {
        assertThat(run(10_000, 6000, 13_000, true).missed()).isLessThan(10);
    }

    @Test
    void aLoneStallCostsOneFrameAndNoLatencyAfterIt() {
        Run run = run(10_000, frame -> frame % 500 == 499 ? 9000 : 1000, true, 0);

        assertThat(run.missed()).isEqualTo(20);
        assertThat(run.meanAgeMicros()).isLessThan(3000);
    }

    @Test
    void frequentShortStallsAreAllowedFor() {
        Run run = run(10_000, frame -> frame % 100 == 99 ? 3000 : 1000, true, 0);

        assertThat(run.missed()).isLessThan(10);
        assertThat(run.meanAgeMicros()).isLessThan(4000);
    }

    @Test
    void onceTheStallsEndSoDoesTheAllowance() {
        Run run = run(100_000, frame -> frame < 1000 && frame % 100 == 99 ? 3000 : 1000, true, 0);

        assertThat(run.meanAgeMicros()).isLessThan(1800);
    }

    @Test
    void coldCodeAtTheStartLeavesNoAllowance() {
        Run run = run(3000, frame -> frame < 50 && frame % 5 == 4 ? 2500 + 200 * frame : 1000, true, 0);

        assertThat(run.missed()).isPositive();
        assertThat(run.meanAgeMicros()).isLessThan(2400);
    }

    @Test
    void aHeavierSceneMissesOnlyItsFirstFrame() {
        assertThat(run(2000, frame -> frame < 1000 ? 1000 : 11_000, true, 0).missed())
                .isEqualTo(1);
    }

    @Test
    void aDriverThatWantsMoreNoticeIsGivenIt() {
        assertThat(run(10_000, _ -> 1000, true, 4000).missed()).isLessThan(15);
    }

    @Test
    void atHalfTheRateEveryFrameIsShownForTwoRefreshes() {
        long beat = TRUE_PERIOD / 2;
        Random random = new Random(1);
        FramePacer pacer = new FramePacer();
        pacer.period(8333, 2);
        long now = 0;
        for (int frame = 0; frame < 2000; frame++) {
            long began = frame == 0 ? 0 : Math.max(now, pacer.nextStart());
            long drawn = began + (frame < 3 ? 11_000 : random.nextInt(1000, 11_000));
            long swapped = (Math.max(drawn, pacer.earliestSwap()) / beat + 1) * beat;
            assertThat(pacer.finished(began, drawn, swapped)).isFalse();
            assertThat(swapped - now).isEqualTo(2 * beat);
            now = swapped;
        }
    }

    @Test
    void withNoRefreshToWaitForItKeepsSixtyASecond() {
        assertThat(run(600, 100, 3000, false).endMicros()).isBetween(9_950_000L, 10_050_000L);
    }
}
