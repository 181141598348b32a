package tiltbox.bench;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tiltbox.core.money.Audits;
import tiltbox.store.OfflineStore;
import tiltbox.store.Store;

/**
 * Opening the books and reading the audits. Each fork's first shot is made on tables that it has never read, as a
 * menu's would be. {@code tools/money-trials ten-years} makes the folders.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(value = 10, jvmArgsAppend = "--enable-native-access=ALL-UNNAMED")
public class BooksBenchmark {
    @Param({"target/books/none", "target/books/ten-years"})
    public String folder = "";

    /** Loads SQLite, which a running cabinet has done already. */
    @Setup
    public void load() {
        Store.inline(null, LocalDateTime.of(2030, 1, 1, 12, 0), _ -> {}).close();
    }

    @Benchmark
    public Audits audits() {
        return new OfflineStore(Path.of(folder)).audits();
    }
}
