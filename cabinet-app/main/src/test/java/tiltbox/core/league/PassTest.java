package tiltbox.core.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.hal.io.BadInputException;
import tiltbox.link.Credentials;
import tiltbox.link.protocol.CabinetKey;
import tiltbox.link.protocol.PrintableText;

/** Addresses are only parsed here; nothing is called. */
class PassTest {
    @ParameterizedTest
    @CsvSource({
        "' HTTPS://League.Example.org ', https://league.example.org/",
        "https://example.org:8443/arcade//?month=this#sprint, https://example.org:8443/arcade/",
        "http://localhost:8640, http://localhost:8640/",
        "http://[::1]:8640/, http://[::1]:8640/"
    })
    void anAddressIsTidied(String typed, String tidy) {
        assertThat(Credentials.address(typed, false)).hasToString(tidy);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "example.org", "file:///x", "https://me:secret@example.org", "https://example.org:70000"})
    void whatIsNoAddressIsRefusedAndNotQuoted(String typed) {
        assertThatThrownBy(() -> Credentials.address(typed, true))
                .isInstanceOf(BadInputException.class)
                .hasMessageNotContaining("secret");
    }

    @Test
    void plainHttpLeavesTheComputerOnlyWhenAskedFor() {
        assertThatThrownBy(() -> Credentials.address("http://127.0.0.1.example.org", false))
                .hasMessageContaining("--plain-http");
        assertThat(Credentials.address("http://example.org", true)).hasToString("http://example.org/");
    }

    @Property(tries = 300, seed = "11")
    void anyTextOnAStickGivesAPassOrAClearRefusalThatKeepsTheKey(@ForAll String before, @ForAll String after) {
        CabinetKey key = CabinetKey.random();
        try {
            Credentials credentials = Credentials.in(before + " https://example.org" + after + "\n" + key.secret());
            assertThat(credentials.address().toString()).matches("https://[!-~]+/");
        } catch (BadInputException refused) {
            assertThat(refused).hasMessageNotContaining(key.secret());
        }
    }

    @Property(tries = 300, seed = "11")
    void anyMessageFromAServerBecomesOneShortLine(@ForAll String message) {
        assertThat(PrintableText.message(message))
                .hasSizeLessThanOrEqualTo(200)
                .doesNotContainPattern("\\p{Cc}|\\p{Cf}|\\R");
    }

    @Test
    void aPassDoesNotPrintItsKey() {
        CabinetKey key = CabinetKey.random();

        assertThat(new Credentials(URI.create("https://example.org/"), key).toString())
                .doesNotContain(key.secret());
    }
}
