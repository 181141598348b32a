package tiltbox.core.scores;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tiltbox.games.Game;
import tiltbox.games.replay.BestReplay;
import tiltbox.games.replay.Replay;
import tiltbox.games.replay.ReplayFile;
import tiltbox.games.replay.ReplayVerifier;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.Notice;

/**
 * Stands between the store and the machine, and passes every notice on but the {@link StoredReplays}. It checks each pending
 * replay as it was stored, including one that a power cut left, and keeps the best of each game for ghosts and demos.
 */
public final class ScoreVerifier implements Consumer<Notice> {
    private final List<Game<?>> games;
    private final ReplayVerifier verifier;
    private final Executor background;
    private final Consumer<Notice> machine;
    private Set<Long> judged = Set.of();
    private volatile Map<String, BestReplay> champions = Map.of();

    /** The background must run one job at a time, in order. With {@code Runnable::run}, answers come at once. */
    public ScoreVerifier(List<? extends Game<?>> games, Executor background, Consumer<Notice> machine) {
        this.games = List.copyOf(games);
        this.background = background;
        this.machine = machine;
        verifier = new ReplayVerifier(games);
    }

    @Override
    public void accept(Notice notice) {
        if (notice instanceof StoredReplays replays) {
            background.execute(() -> study(replays));
        } else {
            machine.accept(notice);
        }
    }

    /** For any thread. It is only ever drawn: nothing that the machine decides may depend on it. */
    public @Nullable BestReplay champion(String game) {
        return champions.get(game);
    }

    private void study(StoredReplays replays) {
        Map<String, BestReplay> found = new HashMap<>();
        replays.best().forEach(filed -> crown(filed, found));
        champions = Map.copyOf(found);
        // A replay stays on the shelf until its verdict is stored, and needs only the one.
        Set<Long> before = judged;
        judged = replays.pending().stream().map(StoredReplays.Filed::id).collect(Collectors.toUnmodifiableSet());
        for (StoredReplays.Filed filed : replays.pending()) {
            if (!before.contains(filed.id())) {
                machine.accept(new ScoreVerdict(filed.id(), refusal(filed)));
            }
        }
    }

    private String refusal(StoredReplays.Filed filed) {
        try {
            return verifier.verify(ReplayFile.read(filed.file())).reason();
        } catch (BadInputException unreadable) {
            return String.valueOf(unreadable.getMessage());
        }
    }

    private void crown(StoredReplays.Filed filed, Map<String, BestReplay> found) {
        try {
            Replay replay = ReplayFile.read(filed.file());
            for (Game<?> game : games) {
                if (replay.runsOn(game)) {
                    var _ = replay.setup(game);
                    found.put(replay.game(), new BestReplay(filed.initials(), replay));
                }
            }
        } catch (BadInputException _) {
            // The game goes without its ghost; exporting and verifying the entry says what is wrong.
        }
    }
}
