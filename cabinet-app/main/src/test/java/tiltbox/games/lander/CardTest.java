package tiltbox.games.lander;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.core.machine.PlayMode;
import tiltbox.core.machine.SeedChosen;
import tiltbox.hal.io.Input;
import tiltbox.kit.Studio;
import tiltbox.kit.TestCabinet;
import tiltbox.ui.games.lander.LanderLook;

/** A model of a newcomer, who does just what the card says with the cabinet's own stick and button. */
class CardTest {
    private static final int GAMES = Integer.getInteger("games", 20);
    private static final int GLANCE_MILLIS = 10;

    private static Set<Input> byTheCard(LanderRules screen) {
        Set<Input> held = EnumSet.noneOf(Input.class);
        if (screen.wake().arrow(0) >= 0.5) {
            held.add(screen.wake().correction() < 0 ? Input.LEFT : Input.RIGHT);
        }
        if (screen.flight().panel().burn()) {
            held.add(Input.A);
        }
        return held;
    }

    /** Flies a game's first flight, with the hands so late behind the eyes. */
    private static TestCabinet fly(TestCabinet cabinet, int lateMillis, Function<LanderRules, Set<Input>> player) {
        cabinet.startGame();
        LanderRules rules =
                (LanderRules) ((PlayMode) cabinet.state().mode()).play().rules();
        Queue<Set<Input>> onTheWay = new ArrayDeque<>();
        Set<Input> held = Set.of();
        while (!rules.flight().over()) {
            onTheWay.add(player.apply(rules));
            Set<Input> next = onTheWay.size() > lateMillis / GLANCE_MILLIS ? onTheWay.remove() : held;
            for (Input input : Set.of(Input.LEFT, Input.RIGHT, Input.A)) {
                if (next.contains(input) != held.contains(input)) {
                    cabinet.wires().contact(cabinet.micros(), input, next.contains(input));
                }
            }
            held = next;
            cabinet.advance(GLANCE_MILLIS);
        }
        return cabinet;
    }

    @ParameterizedTest
    @ValueSource(ints = {150, 250, 350, 450})
    void doingWhatItSaysLandsNineTimesInTen(int lateMillis) {
        assertThat(new LanderGame().profile().instructions())
                .extracting(line -> line.effect().toString())
                .containsExactly("FOLLOW ARROWS", "BURN WHILE LIT");
        int landed = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            try (TestCabinet cabinet = TestCabinet.with(new LanderLook()).notice(new SeedChosen(seed))) {
                landed += fly(cabinet, lateMillis, CardTest::byTheCard)
                        .events("landing")
                        .size();
            }
        }

        Studio.figure("%d ms late: %d landings of %d", lateMillis, landed, GAMES);
        assertThat(landed).isGreaterThanOrEqualTo(9 * GAMES / 10);
    }

    @Test
    void aFirstFlightSaysWhatToDoAndWhatEachLimitIs() {
        try (TestCabinet cabinet =
                TestCabinet.with(new LanderLook()).insertCoin().press(Input.START)) {
            assertThat(Studio.says("the card", cabinet.advance(1500).screen())).containsSequence("FOLLOW", "ARROWS");
            assertThat(Studio.says("gliding", cabinet.advance(7000).screen())).contains("FOLLOW THE ARROWS", "MAX 9");
            LanderRules rules =
                    (LanderRules) ((PlayMode) cabinet.state().mode()).play().rules();
            cabinet.until(_ -> rules.flight().panel().flip(), 30_000)
                    .hold(Input.A)
                    .advance(400);

            assertThat(Studio.says("the flip", cabinet.screen()))
                    .containsAnyOf("TURN LEFT", "TURN RIGHT")
                    .anyMatch(words -> words.startsWith("NEED "));
        }
    }

    @Test
    void aFailureNamesTheMistake() {
        assertToldAfter(_ -> Set.of(), "TURN UPRIGHT AT \"FLIP\"");
        assertToldAfter(screen -> with(screen, Input.A, false), "FELL TOO FAST", "BURN AS SOON AS IT LIGHTS");
        assertToldAfter(
                screen -> with(screen, Input.A, !screen.flight().panel().gliding()), "BURN ONLY WHILE IT IS LIT");
        assertToldAfter(
                screen -> screen.flight().panel().gliding() ? Set.of() : byTheCard(screen),
                "SLID SIDEWAYS",
                "FOLLOW ARROWS ALL THE WAY");
    }

    private static Set<Input> with(LanderRules screen, Input input, boolean held) {
        Set<Input> inputs = byTheCard(screen);
        inputs.remove(input);
        inputs.addAll(held ? Set.of(input) : Set.of());
        return inputs;
    }

    private static void assertToldAfter(Function<LanderRules, Set<Input>> player, String... words) {
        try (TestCabinet cabinet = TestCabinet.with(new LanderLook()).notice(new SeedChosen(2))) {
            fly(cabinet, 250, player).advance(1500);

            assertThat(Studio.says(words[0], cabinet.screen())).contains(words);
        }
    }
}
