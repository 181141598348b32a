package tiltbox.ui.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.ui.sound.SoundProbe.OVER;
import static tiltbox.ui.sound.TestCards.DEFAULT;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Through SDL's ALSA back end and libasound, on cards whose clock no load on this machine can move. */
@EnabledOnOs(OS.LINUX)
@Timeout(90)
class SoundCardTest {
    private static final String ADAPTER = "USB Audio Device";
    private static final String JACK = "Headphones0";
    private static final int HALF_A_SECOND = Mixer.RATE / 2;

    @TempDir
    static Path build;

    private TestCards cards;

    @BeforeAll
    static void compile() throws Exception {
        TestCards.compile(build);
    }

    @BeforeEach
    void noCards(@TempDir Path folder) {
        cards = new TestCards(build, folder);
    }

    @AfterEach
    void stop() {
        cards.close();
    }

    @Test
    void theChosenPeriodNeverRunsDryThoughEveryWakeUpIsLate() throws Exception {
        cards.put(DEFAULT, ADAPTER);
        cards.start(Map.of());
        cards.listen(DEFAULT, 2 * Mixer.RATE);
        assertThat(cards.underruns(DEFAULT)).isZero();
        cards.finish();
    }

    @Test
    void aPeriodHalfAsLongWould() throws Exception {
        cards.put(DEFAULT, ADAPTER);
        cards.start(Map.of("PERIOD", String.valueOf(SoundCard.PERIOD / 2)));
        cards.listen(DEFAULT, HALF_A_SECOND);
        assertThat(cards.underruns(DEFAULT)).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"1024, 48000", "940, 44100", "4096, 48000"})
    void aDeviceWithAPeriodOfItsOwnGetsAnUnbrokenNote(String period, int rate) throws Exception {
        cards.put(DEFAULT, ADAPTER);
        cards.start(Map.of("PERIOD", period, "RATE", String.valueOf(rate)));
        assertPlays(DEFAULT, rate);
        assertThat(cards.underruns(DEFAULT)).isZero();
        cards.finish();
    }

    @Test
    void withNoCardAtPowerOnThereIsAFaultUntilOneComes() throws Exception {
        cards.start(Map.of());
        assertThat(cards.nextFault()).startsWith("No sound: ");
        cards.put(DEFAULT, ADAPTER);
        assertReturnsOn(DEFAULT);
        cards.finish();
    }

    @Test
    void hdmiSoundComesWithALateMonitorAndNoOtherCardStandsIn() throws Exception {
        cards.put(DEFAULT, "vc4-hdmi-0");
        cards.put(DEFAULT + ".deaf", "");
        cards.put(JACK, "bcm2835 Headphones");
        cards.start(Map.of());
        assertThat(cards.nextFault()).startsWith("No sound: ");
        cards.remove(DEFAULT + ".deaf");
        assertReturnsOn(DEFAULT);
        assertThat(cards.framesGiven(JACK)).isZero();
        cards.finish();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCardThatIsPulledOutIsAFaultUntilItIsBack(boolean named) throws Exception {
        String id = named ? "Named1" : DEFAULT;
        cards.put(id, ADAPTER);
        cards.start(named ? Map.of("SDL_AUDIO_ALSA_DEFAULT_PLAYBACK_DEVICE", "hw:CARD=" + id) : Map.of());
        pullOut(id);
        cards.put(id, ADAPTER);
        assertReturnsOn(id);
        cards.finish();
    }

    @Test
    void aCardThatComesBackUnderAnotherIdIsFoundEachTime() throws Exception {
        cards.put(DEFAULT, ADAPTER);
        cards.put(JACK, "bcm2835 Headphones");
        cards.start(Map.of());
        pullOut(DEFAULT);
        cards.put("Other1", ADAPTER);
        assertReturnsOn("Other1");
        pullOut("Other1");
        cards.put(DEFAULT, ADAPTER);
        assertReturnsOn(DEFAULT);
        assertThat(cards.framesGiven(JACK)).isZero();
        cards.finish();
    }

    @Test
    void aCardThatStopsWithNoErrorIsAFaultUntilItPlays() throws Exception {
        cards.put(DEFAULT, ADAPTER);
        cards.start(Map.of());
        cards.listen(DEFAULT, 1);
        cards.put(DEFAULT + ".stuck", "");
        assertThat(cards.nextFault()).isEqualTo("No sound: the sound device has stopped playing");
        cards.remove(DEFAULT + ".stuck");
        assertReturnsOn(DEFAULT);
        cards.finish();
    }

    /** Not a check, since it depends on this machine's load. */
    @ParameterizedTest
    @ValueSource(ints = {256, SoundCard.PERIOD, 1024})
    @EnabledIfSystemProperty(named = "figures", matches = "true")
    void countsUnderrunsOnRealTime(int period) throws Exception {
        cards.put(DEFAULT, ADAPTER);
        cards.start(Map.of("REAL_TIME", "1", "PERIOD", String.valueOf(period)));
        cards.listen(DEFAULT, 10 * Mixer.RATE);
        System.out.printf(
                "period %d: %d underruns in 10 s, at a load of %.1f%n",
                period,
                cards.underruns(DEFAULT),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        cards.finish();
    }

    private void pullOut(String id) throws Exception {
        cards.listen(id, HALF_A_SECOND / 5);
        cards.remove(id);
        assertThat(cards.nextFault()).isEqualTo("No sound: the sound device has gone");
    }

    private void assertReturnsOn(String id) throws Exception {
        assertThat(cards.nextFault()).isEqualTo(OVER);
        assertPlays(id, Mixer.RATE);
    }

    /** Each sample of a sine follows from the two before it, so a gap, a repeat or a wrong pitch shows. */
    private void assertPlays(String id, int rate) throws Exception {
        cards.listen(id, rate / 5);
        int[] heard = cards.listen(id, rate / 2);
        double twice = 2 * Math.cos(2 * Math.PI * SoundProbe.HERTZ / rate);
        int peak = Arrays.stream(heard).max().orElseThrow();
        assertThat(peak).isGreaterThan(1000);
        assertThat(IntStream.range(2, heard.length)
                        .filter(i -> Math.abs(heard[i] - twice * heard[i - 1] + heard[i - 2]) > peak / 500.0)
                        .count())
                .as("breaks in the note")
                .isZero();
    }
}
