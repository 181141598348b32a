package tiltbox.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.core.books.PostingsStored;
import tiltbox.core.machine.DateChanged;
import tiltbox.core.machine.Machine;
import tiltbox.core.machine.MachineOutputs;
import tiltbox.core.money.Counter;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.InputQueue;
import tiltbox.hal.io.Outputs;
import tiltbox.runtime.GameCatalogue;

/** A store that stands still is a fault of the disk. A loop that stands still is not. */
class StallTest {
    @TempDir
    Path folder;

    @Test
    void aDiskThatStopsAnsweringPutsTheCabinetOutOfOrderUntilItAnswers() throws InterruptedException {
        CompletableFuture<Void> disk = new CompletableFuture<>();
        try (Counter counter = new Counter(notices ->
                new ThreadedStore(new DataFolder(folder), Counter.DATE, Duration.ofMillis(200), notice -> {
                    if (notice instanceof PostingsStored) {
                        disk.join();
                    }
                    notices.accept(notice);
                }))) {
            assertThat(counter.advance(2000).accepting).isTrue();

            counter.coins(1).until(it -> !it.accepting);
            assertThat(counter.till.outOfOrder().toString()).contains("stopped answering");
            assertThat(counter.till.owed()).isEqualTo(25);

            disk.complete(null);
            counter.until(it -> it.accepting && it.faults.isEmpty() && it.till.credits() == 1);
        }
    }

    @Test
    void aCoinDroppedWhileTheLoopStoodStillBlamesNoDisk() {
        InputQueue queue = new InputQueue();
        List<String> events = new ArrayList<>();
        long wakes = 30_000_000;
        Machine machine;
        queue.notice(0, new DateChanged(Counter.DATE));
        try (Store store = Store.threaded(folder, Counter.DATE, notice -> queue.notice(0, notice))) {
            machine = new Machine(
                    GameCatalogue.standard().lineup(),
                    new MachineOutputs(
                            store,
                            Outputs.NONE,
                            Speaker.SILENT,
                            (_, event) -> events.add(event.name()),
                            (_, _) -> {},
                            _ -> {}));
            queue.contact(3_000_000, Input.COIN1, true);
            queue.contact(3_050_000, Input.COIN1, false);

            queue.release(wakes, machine);
            machine.advanceTo(wakes);
        }
        queue.release(wakes, machine);

        assertThat(events).contains("coin").doesNotContain("fault");
    }
}
