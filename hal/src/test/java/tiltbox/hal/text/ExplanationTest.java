package tiltbox.hal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import tiltbox.hal.io.BadInputException;

class ExplanationTest {
    private static final Language KEYS = new Language(key -> key + " {0}");

    private final Explanation absent = Explanation.of("cctalk.port.absent", "/dev/mech");

    @Test
    void anExceptionOfAnyClassSpeaksEnglishAndKeepsItsText() {
        for (Exception failure : new Exception[] {
            new IOException(absent), new com.pi4j.io.exception.IOException(absent), new BadInputException(absent)
        }) {
            assertThat(failure).hasMessage("/dev/mech is not plugged in");
            Exception wrapped = new IOException(failure.getMessage(), failure);
            assertThat(Explanation.in(wrapped).in(KEYS)).isEqualTo("cctalk.port.absent /dev/mech");
        }
    }

    @Test
    void anotherMessageIsPlainWhateverItsCause() {
        assertThat(Explanation.in(new IOException("Broken pipe", absent)).in(KEYS))
                .isEqualTo("Broken pipe");
        assertThat(Explanation.in(new IOException()).in(KEYS)).isEqualTo("java.io.IOException");
    }
}
