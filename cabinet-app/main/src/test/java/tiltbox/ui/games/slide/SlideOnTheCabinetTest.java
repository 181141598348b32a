package tiltbox.ui.games.slide;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tiltbox.hal.io.Input;
import tiltbox.kit.TestCabinet;

class SlideOnTheCabinetTest {
    @Test
    void theTapThatSkipsTheCardShovesNobody() {
        try (TestCabinet cabinet = TestCabinet.with(new SlideLook())) {
            cabinet.insertCoin().press(Input.START).press(Input.A);
            assertThat(cabinet.report().get("sent")).isEqualTo(0);

            cabinet.press(Input.A);
            assertThat(cabinet.report().get("sent")).isEqualTo(1);
        }
    }

    @Test
    void aCoinAndThreeShovesOnTheCueScoreThreeLongLandings() {
        try (TestCabinet cabinet = TestCabinet.with(new SlideLook()).startGame()) {
            for (int shove = 0; shove < 3; shove++) {
                cabinet.hold(Input.A)
                        .advance(800)
                        .until(watched -> watched.report().get("now").equals(true), 2000)
                        .advance(120)
                        .release(Input.A)
                        .advance(100);
            }

            TestCabinet.Heard over =
                    cabinet.untilEvent("game-over", 45_000).events("game-over").getFirst();

            assertThat(over.get("reason")).isEqualTo("time");
            assertThat(over.number("score")).isBetween(3 * 2250.0, 3 * 2550.0);
        }
    }
}
