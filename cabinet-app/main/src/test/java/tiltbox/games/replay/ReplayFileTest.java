package tiltbox.games.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.InputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import tiltbox.hal.io.BadInputException;

class ReplayFileTest {
    private static final Replay SAMPLE = Forgeries.sample();
    private static final byte[] FILE = ReplayFile.write(SAMPLE);
    private static final byte[] NONE = {};

    /** Stored replays must open in every later release, so these bytes never change. */
    @Test
    void formatOneStillOpens() {
        byte[] stored = HexFormat.of()
                .parseHex(
                        "54425250010000006803746f7901f9ffffffffffffffff0101b401010b746f792e7365636f6e64730132a09c0102d209"
                                + "00004d01ac020866696e6973686564080a53131050d11011100000010333020001036300000b0d5b22ccc4d8297483858989110031a8dfdd");

        assertThat(ReplayFile.read(stored)).isEqualTo(SAMPLE);
    }

    @Test
    void everyTruncationSaysSo() {
        assertRefused(NONE, "empty");
        for (int length = 1; length < FILE.length; length++) {
            assertRefused(Arrays.copyOf(FILE, length), "cut short");
        }
    }

    @Test
    void everyFlippedBitIsRefused() {
        for (int bit = 0; bit < 8 * FILE.length; bit++) {
            byte[] damaged = FILE.clone();
            damaged[bit / 8] ^= (byte) (1 << (bit % 8));
            assertRefused(damaged, bit / 8 < 4 ? "not a Tiltbox replay" : bit / 8 < 9 ? "the replay is" : "checksum");
        }
        assertRefused(Arrays.copyOf(FILE, FILE.length + 1), "damaged");
    }

    @Test
    void aStreamThatNeverEndsIsRefusedAtTheLimit() {
        class Endless extends InputStream {
            int given;

            @Override
            public int read() {
                return FILE[given++ % FILE.length] & 0xFF;
            }

            @Override
            public int read(byte[] into, int from, int length) {
                for (int i = 0; i < length; i++) {
                    into[from + i] = (byte) read();
                }
                return length;
            }
        }
        Endless endless = new Endless();

        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> ReplayFile.read(endless))
                .withMessage("the replay is too large: the limit is 8 MiB");
        assertThat(endless.given).isEqualTo(ReplayFile.MOST_BYTES + 1);
    }

    @Test
    void inputsThatNoGameCouldHaveAreRefused() {
        byte steer = 8 << 2;
        assertRefused(
                Forgeries.withColumns(SAMPLE, new byte[] {steer}, NONE, NONE, new byte[] {-54, 1}),
                "STEER cannot be 101");
        assertRefused(
                Forgeries.withColumns(SAMPLE, new byte[] {-4}, NONE, NONE, new byte[] {0}), "no signal number 63");
        assertRefused(
                Forgeries.withColumns(SAMPLE, new byte[] {2}, new byte[] {0}, new byte[] {127}, new byte[] {2}),
                "after the end");
        assertRefused(Forgeries.withColumns(SAMPLE, new byte[] {0}, NONE, NONE, NONE), "ends too soon");
        assertRefused(Forgeries.withColumns(SAMPLE, NONE, NONE, NONE, new byte[] {0}), "belong to no input");
    }

    @Test
    void anEndlessGameOrAnEscapeCodeInANameIsRefused() {
        long sevenHours = 7 * 3600 * 1_000_000L;
        Replay noisy =
                new Replay("\u001b[2J", 1, 0, Map.of(), 0, 150, SAMPLE.micros(), SAMPLE.outcome(), SAMPLE.inputs());

        assertRefused(
                ReplayFile.write(Toy.altered(SAMPLE, sevenHours, SAMPLE.outcome(), SAMPLE.inputs())), "its duration");
        assertRefused(ReplayFile.write(noisy), "not plain text");
    }

    @Property(tries = 2000, seed = "11")
    void arbitraryBytesAreRefused(@ForAll @Size(max = 200) byte[] bytes, @ForAll boolean framed) {
        byte[] file = bytes;
        if (framed) {
            file = Arrays.copyOf(FILE, 9 + bytes.length + 4);
            System.arraycopy(bytes, 0, file, 9, bytes.length);
            Forgeries.sealed(file);
        }
        assertRefused(file, "replay");
    }

    @Test
    void aResealedMutantIsRefusedOrJudgedAndNeverEarnsAnotherScore() {
        Random random = new Random(13);
        ReplayVerifier verifier = ReplayVerifier.wary(List.of(Toy.POINTS), 10_000);
        int judged = 0;
        for (int trial = 0; trial < Integer.getInteger("mutants", 20_000); trial++) {
            byte[] mutant = FILE.clone();
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                mutant[random.nextInt(9, FILE.length - 4)] = (byte) random.nextInt(256);
            }
            try {
                Replay replay = ReplayFile.read(Forgeries.sealed(mutant));
                judged++;
                if (verifier.verify(replay).earned() && replay.inputs().equals(SAMPLE.inputs())) {
                    assertThat(replay.outcome()).isEqualTo(SAMPLE.outcome());
                }
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageStartingWith("the replay is malformed: ");
            }
        }
        assertThat(judged).isGreaterThan(1000);
    }

    private static void assertRefused(byte[] file, String why) {
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> ReplayFile.read(file))
                .withMessageContaining(why);
    }
}
