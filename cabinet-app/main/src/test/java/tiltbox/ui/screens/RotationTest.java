package tiltbox.ui.screens;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.hal.io.Input;
import tiltbox.kit.FlashAnalyser;
import tiltbox.kit.Studio;
import tiltbox.kit.TestCabinet;
import tiltbox.ui.display.Screenshot;
import tiltbox.ui.display.Size;

/** On a page with layers, shapes, text and a clipped game in it. */
class RotationTest {
    private static final Size UPRIGHT = new Size(270, 480);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aTurnedMonitorShowsTheSamePictureTurned(int quarterTurns) {
        TestCabinet cabinet = TestCabinet.standard().press(Input.RIGHT).advance(2000);
        Screenshot upright = Studio.screen().photograph(UPRIGHT, cabinet.screen());
        Size sink = quarterTurns == 2 ? UPRIGHT : new Size(480, 270);
        Screenshot turned = Studio.screen().photograph(sink, quarterTurns, cabinet.screen());

        int differing = 0;
        for (int y = 0; y < 480; y++) {
            for (int x = 0; x < 270; x++) {
                int colour = switch (quarterTurns) {
                    case 1 -> turned.colourAt(479 - y, x);
                    case 2 -> turned.colourAt(269 - x, 479 - y);
                    default -> turned.colourAt(y, 269 - x);
                };
                double by = FlashAnalyser.luminance(colour) - FlashAnalyser.luminance(upright.colourAt(x, y));
                differing += Math.abs(by) > 0.02 ? 1 : 0;
            }
        }
        assertThat(differing).as("pixels of 129,600 that differ").isLessThan(300);
    }
}
