package tiltbox.core.money;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.hal.io.Input.COIN1;
import static tiltbox.hal.io.Input.COIN2;
import static tiltbox.hal.io.Input.SLAM;
import static tiltbox.hal.io.Input.START;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import tiltbox.games.RulesInForce;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Output;
import tiltbox.kit.TestCabinet;
import tiltbox.runtime.GameCatalogue;

/** A coin or a bill that is still sending its pulses when something else happens. Times are in milliseconds. */
class PulseTrainsTest {
    private record Edge(int millis, Input input, boolean closed) {}

    private final List<Edge> edges = new ArrayList<>();
    private final TestCabinet cabinet = TestCabinet.standard().adjust("games.enabled", "nudge");

    @Test
    void aBillEarnsItsBonusThoughPlayersStartAndJoinDuringIt() {
        cabinet.adjust("bonus1.money", 500).adjust("bonus1.credits", 25);
        for (Input slot : List.of(COIN1, COIN2)) {
            int before = credits();
            pulses(slot, 0, 20, 50, 350).closure(START, 2000, 60);
            assertThat(play().credits() - before).isEqualTo(24);
        }
        pulses(COIN1, 0, 20, 50, 350).closure(START, 20, 60).closure(START, 6600, 60);
        assertThat(play().credits()).isEqualTo(48 + 23);
        assertThat(cabinet.events("join")).hasSize(3);
    }

    @Test
    void aCoinInTheOtherSlotJoinsThePaymentAndALaterOneDoesNot() {
        cabinet.adjust("bonus1.money", 150).adjust("bonus1.credits", 10);
        pulses(COIN1, 0, 5, 50, 350).closure(START, 500, 60).closure(COIN2, 900, 40);
        assertThat(play().credits()).isEqualTo(9);
        pulses(COIN1, 0, 5, 50, 350).closure(START, 500, 60).closure(COIN1, 2500, 50);
        assertThat(play().credits()).isEqualTo(9 + 5);
    }

    @Test
    void aBillThatReachesTheCreditLimitIsPaidInFull() {
        cabinet.adjust("credits.limit", 3).adjust("bonus1.money", 500).adjust("bonus1.credits", 25);
        assertThat(pulses(COIN1, 0, 20, 50, 150).play().credits()).isEqualTo(25);
        assertThat(cabinet.isOn(Output.LOCKOUT)).isFalse();
    }

    @Test
    void aTrainIsPaidInFullWhereverASlamFallsInIt() {
        for (int[] shape : new int[][] {{50, 150}, {20, 120}, {50, 350}, {100, 200}}) {
            for (int slam = 5; slam < 10 * shape[1]; slam += 37) {
                Counter counter = Counter.ready();
                pulses(slam % 2 == 0 ? COIN1 : COIN2, 0, 10, shape[0], shape[1]);
                pulses(SLAM, slam, 3, 8, 20);
                for (Edge edge : sorted()) {
                    counter.till.contact(2_000_000 + 1000L * edge.millis(), edge.input(), edge.closed());
                }
                counter.till.tick(10_000_000);
                assertThat(counter.deliver().till.credits())
                        .as("%d ms pulses every %d ms, and a slam at %d", shape[0], shape[1], slam)
                        .isEqualTo(10);
                counter.close();
            }
        }
    }

    @Test
    void aTrainThatMissesABeatAtTheSlamIsPaidInFull() {
        pulses(COIN1, 0, 3, 50, 150).closure(SLAM, 450, 50).pulses(COIN1, 600, 7, 50, 150);
        assertThat(play().credits()).isEqualTo(10);
    }

    @Test
    void aKicksOwnClosuresAmongATrainsPulsesAddNothingAndTakeNothing() {
        pulses(COIN1, 0, 3, 50, 150).closure(SLAM, 370, 30).closure(COIN1, 375, 20);
        closure(COIN1, 420, 90).pulses(COIN1, 600, 6, 50, 150).closure(COIN2, 375, 50);
        assertThat(play().credits()).isEqualTo(10);
    }

    @Test
    void aCoinOfTwoPulsesIsKnownByTheRhythmOfEarlierCoins() {
        pulses(COIN1, 0, 2, 50, 150).pulses(COIN1, 2000, 2, 50, 150).closure(SLAM, 2080, 20);
        assertThat(play().credits()).isEqualTo(4);
    }

    @Test
    void kicksBuyNothingAloneOrAfterACoinOrInTime() {
        closure(SLAM, 0, 30).pulses(COIN1, 5, 4, 50, 120);
        assertThat(play().credits()).isZero();
        pulses(COIN1, 0, 10, 50, 300).pulses(SLAM, 5, 10, 30, 300);
        assertThat(play().credits()).isZero();
        closure(COIN1, 0, 50).closure(SLAM, 150, 30).closure(COIN1, 250, 50);
        assertThat(play().credits()).isEqualTo(1);
        pulses(COIN1, 0, 10, 50, 400).pulses(SLAM, 400, 9, 30, 400);
        assertThat(play().credits()).isEqualTo(2);
    }

    @Test
    void aRecordingFromBeforeTheTillWasMendedIsCountedAsItWasThen() {
        assertThat(GameCatalogue.standard().lineup().presentRules().stated()).containsEntry("rule.till.mended", 1);
        cabinet.notice(RulesInForce.ORIGINAL);
        pulses(COIN1, 0, 3, 50, 150).closure(SLAM, 450, 50).pulses(COIN1, 600, 7, 50, 150);
        assertThat(play().credits()).isEqualTo(7);
        cabinet.press(START).adjust("bonus1.money", 100).adjust("bonus1.credits", 6);
        cabinet.adjust("bonus2.money", 150).adjust("bonus2.credits", 9);
        assertThat(pulses(COIN1, 0, 8, 50, 150).play().credits()).isEqualTo(6 + 11);
    }

    private PulseTrainsTest closure(Input input, int at, int width) {
        edges.add(new Edge(at, input, true));
        edges.add(new Edge(at + width, input, false));
        return this;
    }

    private PulseTrainsTest pulses(Input input, int at, int count, int width, int period) {
        for (int i = 0; i < count; i++) {
            closure(input, at + i * period, width);
        }
        return this;
    }

    private List<Edge> sorted() {
        List<Edge> all =
                edges.stream().sorted(Comparator.comparingInt(Edge::millis)).toList();
        edges.clear();
        return all;
    }

    private PulseTrainsTest play() {
        long from = cabinet.micros();
        for (Edge edge : sorted()) {
            cabinet.wires().contact(from + 1000L * edge.millis(), edge.input(), edge.closed());
        }
        cabinet.catchUp().advance(1000);
        return this;
    }

    private int credits() {
        return cabinet.state().till().credits();
    }
}
