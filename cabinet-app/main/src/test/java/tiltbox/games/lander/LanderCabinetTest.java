package tiltbox.games.lander;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tiltbox.core.machine.AttractMode;
import tiltbox.core.machine.PlayMode;
import tiltbox.core.scores.HighScore;
import tiltbox.hal.io.Input;
import tiltbox.kit.TestCabinet;
import tiltbox.physics.lander.HumanLikePilot;
import tiltbox.ui.games.lander.LanderLook;

class LanderCabinetTest {
    private final Set<Input> held = EnumSet.noneOf(Input.class);

    @Test
    void aCoinLeftAloneBuysTwoFalls() {
        try (TestCabinet cabinet = TestCabinet.with(new LanderLook())) {
            cabinet.startGame().untilEvent("game-over", 70_000);

            assertThat(cabinet.events("crash")).hasSize(2);
            assertThat(cabinet.events("game-over").getFirst().fields()).containsEntry("reason", "hard");
        }
    }

    @Test
    void aRunFlownOnTheSwitchesLandsAndItsReplayEarnsItsPlaceOnTheBoard() {
        LanderLook look = new LanderLook();
        try (TestCabinet cabinet = TestCabinet.with(look)) {
            cabinet.startGame().advance(PlayMode.CARD_MILLIS);
            LanderRules rules =
                    (LanderRules) ((PlayMode) cabinet.state().mode()).play().rules();
            HumanLikePilot person = new HumanLikePilot(1);
            while (rules.outcome() == null) {
                person.look(rules.flight().panel());
                boolean trying = rules.flight().level().number() < 3;
                set(cabinet, Input.LEFT, trying && person.turn() < 0);
                set(cabinet, Input.RIGHT, trying && person.turn() > 0);
                set(cabinet, Input.A, trying && person.burn());
                cabinet.advance(1000 / 60.0);
            }
            cabinet.until(_ -> cabinet.state().mode() instanceof AttractMode, 120_000);

            assertThat(cabinet.events("landing")).hasSize(2);
            assertThat(cabinet.state().boards(look.game()).allTime().rows())
                    .singleElement()
                    .satisfies(row -> {
                        assertThat(row.entry().score().value()).isEqualTo(rules.score());
                        assertThat(row.entry().status()).isEqualTo(HighScore.Status.RANKED);
                    });
        }
    }

    private void set(TestCabinet cabinet, Input input, boolean closed) {
        if (closed && held.add(input)) {
            cabinet.hold(input);
        } else if (!closed && held.remove(input)) {
            cabinet.release(input);
        }
    }

    @Test
    void theButtonReachesTheEnginesAndTheAdjustmentReachesTheGame() {
        try (TestCabinet cabinet = TestCabinet.with(new LanderLook())) {
            cabinet.adjust("lander.forgive", "off").startGame();
            cabinet.advance(6000).hold(Input.A).untilEvent("game-over", 80_000);

            assertThat(cabinet.events("crash")).singleElement().satisfies(crash -> {
                assertThat(crash.get("forgiven")).isEqualTo(false);
                assertThat(crash.micros()).as("longer than a free fall").isGreaterThan(40_000_000);
            });
        }
    }
}
