package tiltbox.app.league.link;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tiltbox.app.games.Profile;
import tiltbox.app.league.LinkState;
import tiltbox.hal.io.Notice;

/** The thread that makes the {@link Rounds}: each minute, when a score is ready, and less often in trouble. */
final class Sender {
    private static final Duration USUAL = Duration.ofMinutes(1);
    private static final Duration FIRST_RETRY = Duration.ofSeconds(2);
    private static final Duration LAST_RETRY = Duration.ofMinutes(5);
    private static final Logger LOG = LoggerFactory.getLogger(Sender.class);

    private final Semaphore bell = new Semaphore(0);
    private final Consumer<Notice> machine;
    private final Thread thread;
    private boolean stopped;
    private @Nullable LinkState state;
    private Duration retry = FIRST_RETRY;

    Sender(Path folder, String address, List<Profile> games, Consumer<Notice> machine) {
        this.machine = machine;
        thread = Thread.ofPlatform().name("league").daemon().start(() -> serve(folder, address, games));
    }

    /** The outbox or the key may have changed. */
    void ring() {
        bell.release();
    }

    private void serve(Path folder, String address, List<Profile> games) {
        try (Rounds rounds = new Rounds(folder, address, games, true, this::tell)) {
            while (true) {
                rest(rounds, round(rounds));
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns how long to leave before the next. */
    private Duration round(Rounds rounds) throws InterruptedException {
        LinkTrouble trouble;
        try {
            report(rounds.round());
            retry = FIRST_RETRY;
            return USUAL;
        } catch (LinkTrouble failed) {
            trouble = failed;
        } catch (RuntimeException bug) {
            LOG.error("The league's link met a bug; please report it", bug);
            trouble = LinkTrouble.offline("the link met a bug, which is in the log");
        }
        report(trouble.state());
        // By chance a little later, so that a room of cabinets does not come back all at once.
        Duration wait = retry.plusMillis(new Random().nextLong(retry.toMillis() / 4));
        retry = Collections.min(List.of(retry.multipliedBy(2), LAST_RETRY));
        return Collections.max(List.of(wait, trouble.pause()));
    }

    private void rest(Rounds rounds, Duration wait) throws InterruptedException {
        long end = System.nanoTime() + wait.toNanos();
        while (bell.tryAcquire(end - System.nanoTime(), TimeUnit.NANOSECONDS)) {
            bell.drainPermits();
            if (isWorthARound(rounds)) {
                return;
            }
        }
    }

    /** A barred cabinet may just have been given a new key. One that is offline keeps to its wait. */
    private boolean isWorthARound(Rounds rounds) {
        try {
            return state != null
                    && (state.kind() == LinkState.Kind.BARRED
                            || (state.kind() == LinkState.Kind.ONLINE && rounds.hasPost()));
        } catch (UncheckedIOException _) {
            return true; // the round reports it
        }
    }

    private void report(LinkState now) {
        if (!now.equals(state)) {
            state = now;
            tell(now);
        }
    }

    private synchronized void tell(Notice notice) {
        if (!stopped) {
            machine.accept(notice);
        }
    }

    /** Waits for nothing, and the machine hears no more. */
    synchronized void stop() {
        stopped = true;
        thread.interrupt();
    }
}
