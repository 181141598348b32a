package tiltbox.released;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import tiltbox.cli.Main;
import tiltbox.games.Game;
import tiltbox.games.GameOutputs;
import tiltbox.games.replay.Replay;
import tiltbox.games.replay.ReplayFile;
import tiltbox.games.replay.ReplayPlayback;
import tiltbox.games.sound.Speaker;
import tiltbox.runtime.GameCatalogue;

/**
 * What no command prints of a replay. The rig compiles this file alone, so it uses nothing but the product.
 *
 * @param hash of the game's final state
 * @param signals those that the rules were told with a value other than 0
 */
record Rerun(Replay replay, String hash, Set<String> signals) {
    static Rerun of(Path file) throws IOException {
        Replay replay = ReplayFile.read(Files.readAllBytes(file));
        Game<?> game = GameCatalogue.standard().games().stream()
                .filter(replay::runsOn)
                .findFirst()
                .orElseThrow(() -> new AssertionError("no game has the rules of " + file));
        ReplayPlayback<?> playback = new ReplayPlayback<>(game, replay, GameOutputs.unrecorded(Speaker.SILENT));
        Set<String> signals = new TreeSet<>();
        playback.play().overhear((_, _, signal, value) -> {
            if (value != 0) {
                signals.add(signal.name().toLowerCase(Locale.ROOT));
            }
        });
        playback.advanceTo(replay.micros());
        return new Rerun(replay, HexFormat.of().toHexDigits(playback.play().hash()), signals);
    }

    /** Takes a folder, and then replays and recordings. Writes there what each gives, all in one JVM. */
    public static void main(String[] arguments) throws IOException {
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        for (int i = 1; i < arguments.length; i++) {
            Path file = Path.of(arguments[i]);
            try (PrintWriter out =
                    new PrintWriter(Files.newBufferedWriter(Path.of(arguments[0], file.getFileName() + ".out")))) {
                if (arguments[i].endsWith(".replay")) {
                    out.println("status " + Main.execute(out, err, "verify", "--json", arguments[i]));
                    out.println(of(file).hash());
                } else {
                    out.println("status " + Main.execute(out, err, "play", arguments[i]));
                }
            }
        }
    }
}
