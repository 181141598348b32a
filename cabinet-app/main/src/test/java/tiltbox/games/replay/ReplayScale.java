package tiltbox.games.replay;

import java.util.List;
import java.util.Map;
import tiltbox.games.GameRun;
import tiltbox.games.Outcome;
import tiltbox.games.Signal;
import tiltbox.hal.io.Seat;

/** Weighs the replay file that some signals would make, with no game behind them. */
public final class ReplayScale implements GameRun.Listener {
    private final PackedSignals.Packer packer = new PackedSignals.Packer();
    private long lastMicros;

    @Override
    public void told(long micros, Seat seat, Signal signal, int value) {
        packer.told(micros, seat, signal, value);
        lastMicros = micros;
    }

    public int bytes() {
        var outcome = new Outcome(List.of(), "unfinished");
        return ReplayFile.write(new Replay("nudge", 1, 0, Map.of(), 0, 150, lastMicros, outcome, packer.inputs()))
                .length;
    }
}
