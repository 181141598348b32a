package tiltbox.ui.sound;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import tiltbox.cli.Main;
import tiltbox.kit.Commands;

/** The cards of src/test/c/test-card.c, and a {@link SoundProbe} that plays on them in a process of its own. */
final class TestCards implements AutoCloseable {
    /** The id of the card that ALSA's default leads to. An id ends in a digit. */
    static final String DEFAULT = "Adapter0";

    private static final String LIBRARY = "libasound.so.2";

    private final Path build;
    private final Path folder;
    private Process probe;
    private BufferedReader faults;

    TestCards(Path build, Path folder) {
        this.build = build;
        this.folder = folder;
    }

    /** The library takes libasound's name, so it reaches the real one by a link of another name. An empty
     * libudev makes SDL poll for new cards, since no udev will announce these. */
    static void compile(Path build) throws IOException, InterruptedException {
        String script = """
                gcc -shared -o libreal.so -x c /dev/null
                cp libreal.so libudev.so.1
                gcc -shared -fPIC -Wall -Werror -o $1 -Wl,-soname,$1,-rpath,"$PWD",--no-as-needed "$2" -L. -lreal
                ln -sf "$(readlink -f "$(gcc -print-file-name=libasound.so)")" libreal.so
                """;
        Path source = Path.of("src/test/c/test-card.c").toAbsolutePath();
        Process gcc = new ProcessBuilder("sh", "-ec", script, "sh", LIBRARY, source.toString())
                .directory(build.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(gcc.getInputStream().readAllBytes(), UTF_8);
        assertThat(gcc.waitFor()).as(said).isZero();
        Files.writeString(build.resolve("alsa.conf"), """
                pcm_type.testcard.lib "%s"
                pcm.default { type testcard card %s }
                pcm.hw { @args [ CARD ] @args.CARD.type string type testcard card $CARD }
                """.formatted(build.resolve(LIBRARY), DEFAULT));
    }

    void start(Map<String, String> settings) throws IOException {
        ProcessBuilder command = Commands.process();
        command.command().replaceAll(word -> word.equals(Main.class.getName()) ? SoundProbe.class.getName() : word);
        Map<String, String> environment = command.environment();
        environment.putAll(Map.of(
                "SDL_AUDIO_DRIVER", "alsa",
                "LD_PRELOAD", build.resolve(LIBRARY).toString(),
                "LD_LIBRARY_PATH", build.toString(),
                "ALSA_CONFIG_PATH", build.resolve("alsa.conf").toString(),
                "CARDS", folder.toString(),
                "RATE", "48000",
                "PERIOD", "0"));
        environment.putAll(settings);
        probe = command.start();
        faults = probe.inputReader();
    }

    void put(String file, String text) throws IOException {
        Files.writeString(folder.resolve(file), text);
    }

    void remove(String file) throws IOException {
        Files.delete(folder.resolve(file));
    }

    /** The next fault's message, or {@link SoundProbe#OVER}. */
    String nextFault() throws IOException, InterruptedException {
        while (!faults.ready() && probe.isAlive()) {
            Thread.sleep(20);
        }
        return faults.readLine();
    }

    /** Waits until the card has been given that many more frames, and returns their left channel. */
    int[] listen(String id, int frames) throws IOException, InterruptedException {
        int from = framesGiven(id);
        while (framesGiven(id) < from + frames) {
            assertThat(probe.isAlive()).isTrue();
            Thread.sleep(20);
        }
        ShortBuffer stereo = ByteBuffer.wrap(Files.readAllBytes(folder.resolve(id + ".raw")))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        return IntStream.range(from, from + frames).map(i -> stereo.get(2 * i)).toArray();
    }

    int framesGiven(String id) {
        return (int) (folder.resolve(id + ".raw").toFile().length() / 4);
    }

    long underruns(String id) {
        return folder.resolve(id + ".underruns").toFile().length();
    }

    /** Has the probe shut down, which it must do cleanly and with no fault unread. */
    void finish() throws IOException, InterruptedException {
        probe.getOutputStream().write(0);
        probe.getOutputStream().flush();
        assertThat(probe.waitFor()).isZero();
        assertThat(faults.lines()).isEmpty();
    }

    @Override
    public void close() {
        if (probe != null) {
            probe.destroyForcibly().onExit().join();
        }
    }
}
