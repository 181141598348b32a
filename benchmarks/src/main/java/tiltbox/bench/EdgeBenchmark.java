package tiltbox.bench;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.LongSummaryStatistics;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.conditioning.Debouncer;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.InputQueue;
import tiltbox.hal.io.Outputs;
import tiltbox.runtime.GameCatalogue;
import tiltbox.runtime.VirtualCabinet;

/** Switch edges from the queue, through conditioning, to the machine, which ticks once for each. */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(SECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class EdgeBenchmark {
    private static final List<Input> BUTTONS =
            List.of(Input.LEFT, Input.RIGHT, Input.UP, Input.DOWN, Input.A, Input.B, Input.FLIP_LEFT, Input.FLIP_RIGHT);

    /** One turn of the loop's worth. Each button changes just slowly enough that no edge is taken for bounce. */
    private static final int EDGES = 8;

    private static final long APART_MICROS = Debouncer.HOLD_OFF_MICROS / EDGES + 1;

    private final InputQueue queue = new InputQueue();
    private final VirtualCabinet cabinet =
            new VirtualCabinet(GameCatalogue.standard(), notice -> notice, Outputs.NONE, Speaker.SILENT, (_, _) -> {});
    private long micros;
    private boolean closed;

    @Benchmark
    @OperationsPerInvocation(EDGES)
    public void edges() {
        closed = !closed;
        for (int i = 0; i < EDGES; i++) {
            micros += APART_MICROS;
            queue.contact(micros, BUTTONS.get(i), closed);
        }
        queue.release(micros, cabinet);
    }

    /** Prints the longest time between a bouncing press's first edge and the press that the machine hears. */
    public static void main(String[] arguments) {
        long[] pressed = {0};
        LongSummaryStatistics delays = new LongSummaryStatistics();
        Debouncer debouncer = new Debouncer((at, _, _) -> delays.accept(at - pressed[0]));
        for (int change = 0; change < 10_000; change++) {
            pressed[0] += 20_000 + change;
            for (int bounce = 0; bounce <= 2 * (change % 5); bounce++) {
                debouncer.edge(pressed[0] + 600L * bounce, Input.A, (change + bounce) % 2 == 0);
            }
            debouncer.settle(pressed[0] + 19_000);
        }
        System.out.println(
                delays.getCount() + " of 10000 bouncing changes heard, at most " + delays.getMax() + " us late");
    }
}
