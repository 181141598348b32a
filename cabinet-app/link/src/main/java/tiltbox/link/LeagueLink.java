package tiltbox.link;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.core.league.LeagueMembership;
import tiltbox.games.Game;
import tiltbox.hal.io.Notice;

/**
 * Keeps a sender running for as long as the machine says that it is in a league. In no league, it starts no thread and
 * opens nothing. For the loop's thread alone.
 */
public final class LeagueLink implements AutoCloseable {
    private final Path folder;
    private final List<Game<?>> games;
    private String address = "";
    private @Nullable LeagueSyncThread sender;

    public LeagueLink(Path folder, List<Game<?>> games) {
        this.folder = folder;
        this.games = games;
    }

    public void follow(LeagueMembership membership) {
        if (!membership.address().equals(address)) {
            close();
        }
        address = membership.address();
        if (sender != null) {
            sender.ring();
        } else if (membership.joined()) {
            sender = new LeagueSyncThread(
                    folder, address, games.stream().map(Game::profile).toList());
        }
    }

    /** The next thing to tell the machine, or null. It is never from a league that the cabinet has since left. */
    public @Nullable Notice poll() {
        return sender == null ? null : sender.poll();
    }

    /** Never waits for the network. A score in mid-send stays in the outbox. */
    @Override
    public void close() {
        if (sender != null) {
            sender.stop();
            sender = null;
        }
    }
}
