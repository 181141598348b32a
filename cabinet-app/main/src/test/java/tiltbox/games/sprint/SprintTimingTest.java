package tiltbox.games.sprint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tiltbox.core.machine.PlayMode;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.InputQueue;
import tiltbox.kit.TestCabinet;
import tiltbox.physics.core.SeededRandom;
import tiltbox.physics.sprint.Race;
import tiltbox.physics.sprint.TapSource;
import tiltbox.ui.games.sprint.SprintLook;

/** The same taps take the same time, whatever the contacts and the frames do. */
class SprintTimingTest {
    private static final long GUN_MICROS = 3_000_000;
    private static final long BOUNCE_MICROS = 5000;
    private static final long STALL_MICROS = 200_000;

    private record Edge(long micros, Input input, boolean closed) {}

    private record Result(double seconds, int taps, int refusals) {}

    /** A person's race, in which every change of a contact is followed by so many bounces. */
    private static List<Edge> edges(long seed, int bounces) {
        TapSource hand = TapSource.human(new SeededRandom(seed).between(7, 16), seed);
        SeededRandom chatter = new SeededRandom(~seed);
        List<Edge> edges = new ArrayList<>();
        for (int tap = 0; tap < 200; tap++) {
            long at = GUN_MICROS + hand.nextTap();
            Input side = tap % 2 == 0 ? Input.LEFT : Input.RIGHT;
            for (boolean closed : new boolean[] {true, false}) {
                long first = closed ? at : at + 30_000;
                edges.add(new Edge(first, side, closed));
                for (int bounce = 1; bounce <= bounces; bounce++) {
                    long back = first + BOUNCE_MICROS * bounce / bounces;
                    edges.add(new Edge(back - 1 - chatter.below((int) BOUNCE_MICROS / bounces - 1), side, !closed));
                    edges.add(new Edge(back, side, closed));
                }
            }
        }
        edges.sort(Comparator.comparingLong(Edge::micros));
        return edges;
    }

    /** Runs the loop as a cabinet does: at each frame, the edges that have happened since the last go into the queue. */
    private static Result race(List<Edge> edges, LongUnaryOperator frameAfter, boolean timestamped) {
        try (TestCabinet cabinet = TestCabinet.with(new SprintLook()).startGame()) {
            long began = cabinet.micros();
            InputQueue queue = new InputQueue();
            int next = 0;
            for (long now = 0; cabinet.events("finish").isEmpty() && now < 30_000_000; ) {
                now = frameAfter.applyAsLong(now);
                for (; next < edges.size() && edges.get(next).micros() <= now; next++) {
                    Edge edge = edges.get(next);
                    queue.contact(began + (timestamped ? edge.micros() : now), edge.input(), edge.closed());
                }
                queue.release(began + now, cabinet.wires());
                cabinet.catchUp().advance((began + now - cabinet.micros()) / 1000.0);
            }
            Race race =
                    ((SprintRules) ((PlayMode) cabinet.state().mode()).play().rules()).race();
            assertThat(race.state()).isEqualTo(Race.State.FINISHED);
            return new Result(race.seconds(), race.taps(), race.refusals());
        }
    }

    private static LongUnaryOperator framesASecond(int rate) {
        return now -> now + 1_000_000 / rate;
    }

    /** At 60 frames a second, but for a stall every two seconds. */
    private static long stalling(long now) {
        return now + (now % 2_000_000 < 16_666 ? STALL_MICROS : 16_666);
    }

    @Property(tries = 4, seed = "1")
    void theFrameRateChangesNoBit(@ForAll long seed) {
        List<Edge> clean = edges(seed, 0);

        Result at60 = race(clean, framesASecond(60), true);

        assertThat(race(clean, framesASecond(30), true)).isEqualTo(at60);
        assertThat(race(clean, framesASecond(144), true)).isEqualTo(at60);
    }

    @Property(tries = 6, seed = "2")
    void norDoBounceAndStalls(@ForAll long seed) {
        assertThat(race(edges(seed, 4), SprintTimingTest::stalling, true))
                .isEqualTo(race(edges(seed, 0), framesASecond(60), true));
    }

    @Test
    void withoutTimestampsTheSameStallsWouldShow() {
        assertThat(race(edges(1, 0), SprintTimingTest::stalling, false).seconds())
                .isNotEqualTo(race(edges(1, 0), framesASecond(60), true).seconds());
    }
}
