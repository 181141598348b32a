package tiltbox.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tiltbox.core.scores.HighScore;
import tiltbox.core.scores.ScoreWrite;
import tiltbox.hal.io.BadInputException;

/** What a command does with the scores from outside. A running cabinet picks a change up within a second. */
public final class OfflineScores {
    private final OfflineStore offline;

    public OfflineScores(Path folder) {
        offline = new OfflineStore(folder);
    }

    /** Every stored entry, oldest first. */
    public List<HighScore> entries() {
        return offline.read(
                sql -> sql.list("SELECT " + ScoresSection.COLUMNS + " FROM scores ORDER BY id", ScoresSection::entry));
    }

    /** The entry's replay file. */
    public byte[] replay(long id) {
        return offline.read(sql -> Optional.ofNullable(ScoresSection.replayOf(sql, id)))
                .orElseThrow(() -> unknown(id))
                .file();
    }

    public HighScore entry(long id) {
        return entries().stream().filter(entry -> entry.id() == id).findFirst().orElseThrow(() -> unknown(id));
    }

    public void remove(long id) {
        // Looking first keeps a mistyped folder from being given books.
        var _ = entry(id);
        offline.write(sql -> ScoresSection.change(sql, new ScoreWrite.Remove(id)));
    }

    /** Returns how many entries went. */
    public int reset(String game) {
        return entries().isEmpty() ? 0 : offline.write(sql -> ScoresSection.change(sql, new ScoreWrite.Reset(game)));
    }

    private static BadInputException unknown(long id) {
        return new BadInputException("there is no entry " + id + "; `tiltbox scores --all` lists them");
    }
}
