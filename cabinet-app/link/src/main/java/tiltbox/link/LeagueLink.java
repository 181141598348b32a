package tiltbox.link;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tiltbox.core.league.LeagueMembership;
import tiltbox.games.Game;
import tiltbox.hal.io.Notice;

/**
 * Stands between the store and the machine, passes every notice on, and keeps a sender running for as long as the books
 * name a league. In no league, it starts no thread and opens nothing.
 */
public final class LeagueLink implements Consumer<Notice>, AutoCloseable {
    private final Path folder;
    private final List<Game<?>> games;
    private final Consumer<Notice> machine;
    private String address = "";
    private @Nullable LeagueSyncThread sender;
    private boolean closed;

    /** The machine is told from the sender's thread too. */
    public LeagueLink(Path folder, List<Game<?>> games, Consumer<Notice> machine) {
        this.folder = folder;
        this.games = games;
        this.machine = machine;
    }

    @Override
    public void accept(Notice notice) {
        if (notice instanceof LeagueMembership membership) {
            follow(membership);
        } else {
            machine.accept(notice);
        }
    }

    private synchronized void follow(LeagueMembership membership) {
        if (!membership.address().equals(address)) {
            stop();
        }
        address = membership.address();
        machine.accept(membership);
        if (sender != null) {
            sender.ring();
        } else if (membership.joined() && !closed) {
            sender = new LeagueSyncThread(
                    folder, address, games.stream().map(Game::profile).toList(), machine);
        }
    }

    private void stop() {
        if (sender != null) {
            sender.stop();
            sender = null;
        }
    }

    /** Never waits for the network. A score in mid-send stays in the outbox. */
    @Override
    public synchronized void close() {
        closed = true;
        stop();
    }
}
