package tiltbox.core.scores;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import tiltbox.core.books.PostingsStored;
import tiltbox.core.books.WriteQueue;
import tiltbox.games.Score;
import tiltbox.games.events.Event;
import tiltbox.games.replay.BestReplay;
import tiltbox.games.replay.Replay;
import tiltbox.games.replay.Toy;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Notice;
import tiltbox.store.Store;

/** A scorekeeper on real books, with a verifier that works only when told to. */
final class Desk implements AutoCloseable {
    final List<Event> events = new ArrayList<>();
    final WriteQueue writeQueue;
    final Scorekeeper keeper;
    LocalDateTime now = LocalDateTime.of(2030, 5, 1, 12, 0);

    final List<Long> replaysRead = new ArrayList<>();
    boolean unreadable;

    private final Toy game;
    private final Store store;
    private final Queue<Runnable> jobs = new ArrayDeque<>();
    private final Queue<Notice> notices = new ArrayDeque<>();

    /** With no folder, the books are in memory. */
    Desk(Toy game, Path folder) {
        this.game = game;
        store = Store.inline(folder, now, notices::add);
        ScoreVerifier verifier = new ScoreVerifier(List.of(game), this::replayOf, jobs::add, notices::add);
        writeQueue = new WriteQueue(store, () -> now);
        keeper = new Scorekeeper(writeQueue, Speaker.SILENT, events::add, verifier::study);
        listen();
    }

    /** Stores what the game earned, and leaves it unchecked. */
    EarnedEntries file(Replay replay) {
        EarnedEntries ceremony = keeper.judge(game.profile(), replay, now);
        writeQueue.write(ceremony.writes(), () -> {});
        listen();
        return ceremony;
    }

    EarnedEntries play(Score... scores) {
        EarnedEntries ceremony = file(game.earning(scores));
        settle();
        return ceremony;
    }

    EarnedEntries play(long score) {
        return play(Score.of(score));
    }

    void settle() {
        for (listen(); !jobs.isEmpty(); listen()) {
            jobs.remove().run();
        }
    }

    private StoredReplays.Filed replayOf(long entry) {
        replaysRead.add(entry);
        return unreadable ? null : store.replayOf(entry);
    }

    private void listen() {
        while (!notices.isEmpty()) {
            switch (notices.remove()) {
                case PostingsStored stored -> writeQueue.stored(stored);
                case Fault fault -> throw new AssertionError(fault);
                case ScoreNotice score -> keeper.notice(score);
                default -> {}
            }
        }
    }

    BestReplay best() {
        return keeper.bestReplay(game.profile());
    }

    GameBoards boards() {
        return keeper.boards(game.profile(), now.toLocalDate());
    }

    /** Such as {@code "1 ABC 500"} or {@code "1 500*"}. */
    static List<String> rows(ScoreBoard board) {
        return board.rows().stream()
                .map(row -> (row.place() + " " + row.entry().initials()).strip() + " "
                        + row.entry().score().value() + (row.marked() ? "*" : ""))
                .toList();
    }

    @Override
    public void close() {
        store.close();
    }
}
