package tiltbox.setup.boot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tiltbox.kit.Commands;
import tiltbox.setup.config.CabinetFile;

/** The pins that overlays take, read from a card whose files dtc has compiled from src/test/overlays. */
class OverlayFilesTest {
    @TempDir
    static Path card;

    @BeforeAll
    static void compile() throws IOException, InterruptedException {
        Path overlays = Files.createDirectory(card.resolve("overlays"));
        Files.writeString(card.resolve("cmdline.txt"), "root=/dev/mmcblk0p2");
        try (Stream<Path> sources = Files.list(Path.of("src/test/overlays"))) {
            for (Path source : sources.toList()) {
                String name = source.getFileName().toString().replace(".dts", "");
                Path file = name.startsWith("bcm")
                        ? card.resolve(name + ".dtb")
                        : overlays.resolve(name + (name.equals("overlay_map") ? ".dtb" : ".dtbo"));
                Process dtc = new ProcessBuilder("dtc", "-@q", "-O", "dtb", "-o", file.toString(), source.toString())
                        .redirectErrorStream(true)
                        .start();
                String said = String.join("\n", dtc.inputReader().readAllLines());
                assertThat(dtc.waitFor()).as(said).isZero();
            }
        }
    }

    private static BootPlan plan(String lines) throws IOException {
        Files.writeString(card.resolve("config.txt"), lines.replace(';', '\n'));
        return BootPlan.of(CabinetFile.read(Commands.ROOT.resolve("config/cabinet.toml")), card);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dtoverlay=button                                | 1: dtoverlay=button takes 5
            dtoverlay=button,pin=0x16                       | 1: dtoverlay=button takes 22
            dtoverlay=button;dtparam=pin=6                  | 1: dtoverlay=button takes 6
            dtoverlay=button,pin=1                          |
            dtoverlay=button,pin=6;dtoverlay=button,pin=1   | 1: dtoverlay=button takes 6
            dtoverlay=button,fitted=off                     |
            dtoverlay=button,glow                           | 1: dtoverlay=button takes 5, 26
            dtoverlay=button,glow,dark                      | 1: dtoverlay=button takes 5
            dtoverlay=button,side=right                     | 1: dtoverlay=button takes 13
            DTOVERLAY = Button, Side=Left                   | 1: dtoverlay=button takes 12
            dtoverlay=button-of-old                         | 1: dtoverlay=button-of-old takes 5
            dtoverlay=gauge                                 |
            dtoverlay=gauge,alert                           | 1: dtoverlay=gauge takes 17
            dtoverlay=gauge,alert,alarm,hold                | 1: dtoverlay=gauge takes 16, 20
            dtoverlay=screen                                | 1: dtoverlay=screen takes 4, 5
            dtoverlay=screen,wide                           | 1: dtoverlay=screen takes 4, 5, 6, 7
            dtoverlay=screen,bits=4                         | 1: dtoverlay=screen takes 4, 5, 6, 7
            dtoverlay=screen,wide,bits=1                    | 1: dtoverlay=screen takes 4, 5
            dtparam=spi=on                                  |
            dtparam=spi=on;dtoverlay=spi-guest              | 2: dtoverlay=spi-guest takes 7, 8, 9, 10, 11
            dtparam=act_led_gpio=23                         | 1: dtparam=act_led_gpio takes 23
            dtoverlay=jack-moved                            |
            dtparam=audio=on;dtoverlay=jack-moved           | 2: dtoverlay=jack-moved takes 12, 13, on a Pi 4
            dtoverlay=twin                                  | 1: dtoverlay=twin takes 5, on a Pi 5
            [pi3];dtoverlay=button                          |
            dtoverlay=pwm                                   | 1: dtoverlay=pwm takes 6
            overlay_prefix=none/;dtoverlay=pwm,pin=12       | 2: dtoverlay=pwm takes 12
            """)
    void findsThePinsThatEachLineTakes(String lines, String taken) throws IOException {
        BootPlan plan = plan(lines);

        assertThat(plan.clashes())
                .map(clash -> clash.replaceAll("config.txt:|GPIO|, which .*?(?=, on a|;)|; move.*", ""))
                .isEqualTo(Stream.ofNullable(taken).toList());
        assertThat(plan.doubts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"stranger", "absent", "'button,side=middle'", "'button,pin=five'", "../cmdline"})
    void saysWhenItCannotTell(String overlay) throws IOException {
        assertThat(plan("dtoverlay=" + overlay).doubts())
                .singleElement()
                .asString()
                .contains("is unknown");
    }

    @Test
    void aDamagedOverlayIsReadOrUnknownAndNeverACrash() throws IOException {
        byte[] sound = Files.readAllBytes(card.resolve("overlays/button.dtbo"));
        var random = new Random(1);
        int unknown = 0;
        for (int trial = 0; trial < 500; trial++) {
            byte[] damaged = sound.clone();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
            Files.write(card.resolve("overlays/damaged.dtbo"), damaged);

            BootPlan plan = plan("dtoverlay=damaged,pin=6,glow,side=left");

            List<String> doubts = plan.doubts();
            unknown += doubts.size();
            assertThat(Stream.concat(doubts.stream(), plan.clashes().stream()))
                    .allMatch(line -> line.startsWith("config.txt:1: dtoverlay=damaged"));
        }
        assertThat(unknown).isBetween(50, 450);
    }
}
