package tiltbox.core.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tiltbox.games.RulesInForce;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.FittedParts;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Seat;
import tiltbox.kit.TestCabinet;

/** A switch is suspected only when games could not have been played without it. */
class UnusedSwitchDetectorTest {
    private static final String ALL = "left right up down a b flip_left flip_right";

    private static List<Input> inputs(String names) {
        return Stream.of(names.split(" "))
                .map(name -> EnumNames.find(Input.class, name))
                .toList();
    }

    private static TestCabinet wired(String games, String switches) {
        Set<Input> fitted = EnumSet.of(Input.START, Input.COIN1);
        fitted.addAll(inputs(switches));
        return TestCabinet.standard()
                .notice(new FittedParts(fitted, false, false, 150))
                .adjust("games.enabled", games);
    }

    /** Each game is cut short by a slam. */
    private static List<String> suspectedAfter(TestCabinet cabinet, int games, Runnable play) {
        for (int game = 0; game < games; game++) {
            cabinet.startGame();
            play.run();
            cabinet.press(Input.SLAM).advance(1100);
        }
        return cabinet.state().faults().active().stream()
                .filter(fault -> fault.kind() == Fault.Kind.SWITCH_UNSEEN)
                .map(Fault::subject)
                .toList();
    }

    private static List<String> suspectedAfter(TestCabinet cabinet, int games, String used) {
        return suspectedAfter(cabinet, games, () -> inputs(used).forEach(cabinet::press));
    }

    @ParameterizedTest
    @CsvSource({
        "nudge, down flip_left flip_right, ''",
        "nudge, down a b, ''",
        "nudge, down flip_left, flip_right",
        "nudge, flip_left flip_right, down",
        "sprint, left right, ''",
        "sprint, left, right",
        "lander, left right a, ''",
        "lander, left right up, ''",
        "lander, left right, a",
        "slide, a, ''",
        "slide, b, a"
    })
    void onlyAJobThatNoControlDidIsAFault(String game, String used, String suspected) {
        try (TestCabinet cabinet = wired(game, ALL)) {
            assertThat(suspectedAfter(cabinet, UnusedSwitchDetector.GAMES - 1, used))
                    .isEmpty();
            assertThat(String.join(" ", suspectedAfter(cabinet, 1, used))).isEqualTo(suspected);
        }
    }

    @Test
    void withNoFlipperButtonsAAndBAreNeeded() {
        try (TestCabinet cabinet = wired("nudge", "down a b")) {
            assertThat(suspectedAfter(cabinet, UnusedSwitchDetector.GAMES, "down a"))
                    .containsExactly("b");
        }
    }

    @Test
    void theStickIsNotNeededInShakeModeOrBesideAnalogueSteering() {
        try (TestCabinet shaken = wired("sprint", ALL).adjust("sprint.shake", "on");
                TestCabinet steered = wired("lander", ALL)) {
            assertThat(suspectedAfter(shaken, UnusedSwitchDetector.GAMES, () -> {}))
                    .isEmpty();
            assertThat(suspectedAfter(
                            steered,
                            UnusedSwitchDetector.GAMES,
                            () -> steered.press(Input.A).wires().steer(steered.micros(), Seat.FIRST, 40)))
                    .isEmpty();
        }
    }

    @Test
    void aFalseReportFromTheEarlierRuleGoesWithTheNextGame() {
        try (TestCabinet cabinet = wired("nudge", ALL).notice(RulesInForce.ORIGINAL)) {
            String flippers = "down flip_left flip_right";
            assertThat(suspectedAfter(cabinet, UnusedSwitchDetector.GAMES, flippers))
                    .containsExactly("a", "b");
            assertThat(suspectedAfter(cabinet.notice(RulesInForce.PRESENT), 1, flippers))
                    .isEmpty();
        }
    }
}
