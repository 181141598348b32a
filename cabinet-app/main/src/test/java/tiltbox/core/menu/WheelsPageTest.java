package tiltbox.core.menu;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.hal.io.Input.A;
import static tiltbox.hal.io.Input.DOWN;
import static tiltbox.hal.io.Input.LEFT;
import static tiltbox.hal.io.Input.RIGHT;
import static tiltbox.hal.io.Input.UP;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.hal.text.Text;
import tiltbox.kit.Hand;
import tiltbox.kit.TestCabinet;

class WheelsPageTest {
    private final Hand hand = new Hand(TestCabinet.standard());

    private WheelsPage wheels() {
        return (WheelsPage) hand.page();
    }

    private Map<String, String> changed() {
        return hand.cabinet().state().adjustments().differences();
    }

    @Test
    void aQuarterIsDialledToADollarByWayOfNothing() {
        hand.open("Adjustments", "Pricing", "Credit price")
                .press(DOWN, DOWN, DOWN, DOWN, DOWN, LEFT, DOWN, DOWN, LEFT, UP, A);

        assertThat(changed()).isEqualTo(Map.of("price.credit", "100"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Pricing/Credit price",
                "Sound/Volume",
                "Tilt and nudge/Plumb's height",
                "Cabinet/Date and time",
                "Cabinet/Name",
                "Cabinet/Menu PIN"
            })
    void noWheelMovesAnother(String path) {
        hand.open("Adjustments").choose(path.split("/", -1));
        int count = Math.min(6, wheels().faces().size());
        for (int wheel = 0; wheel < count; wheel++) {
            hand.press(LEFT);
        }
        for (int wheel = 0; wheel < count; wheel++, hand.press(RIGHT)) {
            List<Text> before = wheels().faces();
            for (int turn = 0; turn < 25; turn++) {
                List<Text> after =
                        ((WheelsPage) hand.press(turn < 13 ? DOWN : UP).page()).faces();
                assertThat(after.subList(0, wheel)).isEqualTo(before.subList(0, wheel));
                assertThat(after.subList(wheel + 1, count)).isEqualTo(before.subList(wheel + 1, count));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Pricing,Credit price,000000,The least is $0.01",
        "Sound,Volume,110,The most is 100 %",
        "Tilt and nudge,Plumb's height,-61,The least is -60 mm"
    })
    void aNumberOutOfRangeIsNotSavedAndThePageSaysWhy(String group, String label, String faces, String why) {
        hand.open("Adjustments", group, label).spell(faces);

        assertThat(wheels().reading().note()).hasToString(why);
        assertThat(changed()).isEmpty();
    }

    @Test
    void theDayMayBeDialledBeforeItsMonthAndIsCheckedOnSaving() {
        hand.open("Adjustments", "Cabinet", "Date and time").dial("30", "Feb", "2031");
        assertThat(wheels().reading().note()).hasToString("That month has 28 days");

        hand.dial("29", "Feb", "2032", "07", "45");
        assertThat(hand.row("Date and time").value()).isEqualTo("29 Feb 2032 07:45");
    }
}
