package tiltbox.ui.look;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tiltbox.hal.text.Language;
import tiltbox.hal.text.Text;
import tiltbox.kit.Studio;
import tiltbox.ui.display.Screenshot;
import tiltbox.ui.display.Size;

class NeonTextTest {
    private static List<Integer> pixels(NeonText heading, Language language) {
        Screenshot picture = Studio.screen().photograph(new Size(160, 90), canvas -> {
            canvas.speak(language);
            heading.draw(canvas, canvas.width() / 2, 500, 1500, 600);
            canvas.speak(Language.ENGLISH);
        });
        return IntStream.range(0, 160 * 90)
                .mapToObj(i -> picture.colourAt(i % 160, i / 160))
                .toList();
    }

    @Test
    void aHeadingIsPaintedAgainInAnotherLanguage() {
        NeonText heading = new NeonText(Text.of("nudge.title").inCapitals(), Theme.GOLD);
        List<Integer> english = pixels(heading, Language.ENGLISH);

        assertThat(pixels(heading, new Language(_ -> "Schubs")))
                .isNotEqualTo(english)
                .isEqualTo(pixels(new NeonText(Text.plain("SCHUBS"), Theme.GOLD), Language.ENGLISH));
        assertThat(pixels(heading, Language.ENGLISH)).isEqualTo(english);
    }
}
