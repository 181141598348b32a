package tiltbox.core.scores;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.hal.io.Input.A;
import static tiltbox.hal.io.Input.B;
import static tiltbox.hal.io.Input.LEFT;
import static tiltbox.hal.io.Input.RIGHT;
import static tiltbox.hal.io.Input.START;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tiltbox.games.Score;
import tiltbox.games.replay.Toy;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Input;

class InitialsEntryTest {
    private static final HighScore ENTRY = new HighScore(1, "toy", 1, Score.of(5), "", "", HighScore.Status.PENDING);

    private final InitialsEntry signing =
            new InitialsEntry(new Placing(Toy.POINTS.profile(), ENTRY, 0, 1, 1), Speaker.SILENT, 0);
    private long millis = 500;

    @Test
    void threeLettersAreTakenAfterAMomentForSecondThoughts() {
        type("JZ9");
        pass(2800);
        assertThat(signing.done()).isFalse();

        pass(200);

        assertThat(signing.done()).isTrue();
        assertThat(signing.letters()).hasToString("JZ9");
    }

    @Test
    void aWrongLetterIsRubbedOutByBOrWithOneButtonFromTheWheel() {
        type("ABX");
        press(B);
        type("Y");
        press(LEFT, A);
        type("C");
        press(A);

        assertThat(signing.done()).isTrue();
        assertThat(signing.letters()).hasToString("ABC");
    }

    @Test
    void aHeldStickRepeatsUntilItIsLetGo() {
        signing.contact(1000 * millis, RIGHT, true);
        pass(1000);
        signing.contact(1000 * millis, RIGHT, false);
        pass(1000);
        press(A);

        assertThat(signing.letters()).hasToString("K");
    }

    @Test
    void whatIsStillBeingHammeredFromTheGameTypesNothing() {
        millis = 0;
        press(A, RIGHT, A, START);

        assertThat(signing.done()).isFalse();
        assertThat(signing.letters()).isEmpty();
    }

    @Test
    void aPlayerWhoWalksAwayKeepsTheLettersTaken() {
        type("J");
        pass(29_999 - millis);
        assertThat(signing.done()).isFalse();

        pass(1);

        assertThat(signing.done()).isTrue();
        assertThat(signing.letters()).hasToString("J");
    }

    @Test
    void nobodyCanHoldTheCabinetForMoreThanAMinute() {
        while (!signing.done()) {
            press(A, B);
        }

        assertThat(millis).isBetween(60_000L, 60_200L);
    }

    @Test
    void foulInitialsAreClearedAndNeverKeptByTheTimeout() {
        type("A55");
        assertThat(signing.letters()).isEmpty();
        assertThat(signing.secondsSinceRefusal()).isLessThan(1);

        type("FU");
        pass(60_000);

        assertThat(signing.done()).isTrue();
        assertThat(signing.letters()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ASS", "455", "A5S", "T1T", "717", "5EX", "S3X", "FVK", "C0K", "F46", "KKK", "abc", "A B", "ABCD", "=1"
            })
    void theFilterSeesThroughDigits(String initials) {
        assertThat(InitialsFilter.allowed(initials)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "AAA", "AS", "ASH", "SAS", "TIM", "007", "R2D", "FUN"})
    void theFilterLetsOrdinaryInitialsBy(String initials) {
        assertThat(InitialsFilter.allowed(initials)).isTrue();
    }

    private void type(String letters) {
        for (int letter : letters.chars().toArray()) {
            while (signing.choice(0) != InitialsFilter.ALPHABET.indexOf(letter)) {
                press(RIGHT);
            }
            press(A);
        }
    }

    private void press(Input... inputs) {
        for (Input input : inputs) {
            signing.contact(1000 * millis, input, true);
            signing.contact(1000 * (millis + 40), input, false);
            pass(80);
        }
    }

    private void pass(long more) {
        millis += more;
        signing.tick(1000 * millis);
    }
}
