package tiltbox.core.league;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.kit.Commands.tiltbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import tiltbox.core.machine.AttractMode;
import tiltbox.core.machine.SeedChosen;
import tiltbox.games.Game;
import tiltbox.games.GameProfile;
import tiltbox.games.replay.Races;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Input;
import tiltbox.kit.Commands;
import tiltbox.kit.TestCabinet;
import tiltbox.link.LeagueSync;
import tiltbox.link.LinkException;
import tiltbox.runtime.GameCatalogue;
import tiltbox.store.Outbox;

/** A cabinet with books of its own, which calls its league when a test says so. */
final class Venue implements AutoCloseable {
    final Path folder;
    final Path stick;
    TestCabinet cabinet;
    private LeagueSync sync;

    Venue(Path folder, long seed) throws IOException {
        this.folder = folder;
        stick = Files.createDirectory(Path.of(folder + "-stick"));
        powerOn(seed);
    }

    void powerOn(long seed) {
        cabinet = new TestCabinet(GameCatalogue.standard(), folder, stick, Speaker.SILENT)
                .notice(new SeedChosen(seed))
                .advance(2000);
    }

    /** Types the key as a person might paste it. */
    Commands.Ran join(String address, String key) throws IOException {
        Path pasted = Files.createTempFile(folder.getParent(), "pasted", ".txt");
        Files.writeString(pasted, (char) 0xFEFF + " " + key.toUpperCase(Locale.ROOT) + "\r\n\r\n");
        Commands.Ran ran = tiltbox("league", "join", address, "--key-file", pasted, "--data", folder);
        Files.delete(pasted);
        cabinet.notice(membership());
        return ran;
    }

    /** Runs a credit of sprints, and leaves the cabinet asking for initials. */
    Venue race(double rate) {
        Races.run(cabinet, rate).advance(3000);
        assertThat(cabinet.report().get("mode")).isEqualTo("initials");
        return this;
    }

    /** Signs with the letter that is so far round the wheel, and waits for attract mode. */
    Venue sign(int turns) {
        for (int i = 0; i < turns; i++) {
            cabinet.press(Input.RIGHT);
        }
        cabinet.press(Input.A).press(Input.START).until(_ -> cabinet.state().mode() instanceof AttractMode, 90_000);
        return this;
    }

    LinkState round() throws InterruptedException {
        if (sync == null) {
            List<GameProfile> games =
                    GameCatalogue.standard().games().stream().map(Game::profile).toList();
            sync = new LeagueSync(folder, membership().address(), games, false, cabinet::notice);
        }
        LinkState state;
        try {
            state = sync.round();
        } catch (LinkException trouble) {
            state = trouble.state();
        }
        cabinet.notice(state);
        return state;
    }

    LeagueMembership membership() {
        return new Outbox(folder).membership();
    }

    /** The league's sprint board as this cabinet would show it. */
    List<String> shown() {
        LeagueBoard board = cabinet.state().league().board(Runs.game("sprint").profile());
        return board == null
                ? List.of()
                : IntStream.range(0, board.cabinets().size())
                        .mapToObj(i -> board.board().rows().get(i).entry().initials() + " "
                                + board.cabinets().get(i))
                        .toList();
    }

    @Override
    public void close() {
        if (sync != null) {
            sync.close();
            sync = null;
        }
        cabinet.close();
    }
}
