package tiltbox.physics.slide;

import java.util.function.ToDoubleFunction;

/** A pilot who winds up fully, then lets go at a phase that is chosen afresh for each passenger. */
final class PhasePilot implements SlidePilot {
    private final ToDoubleFunction<BreathGauge> choice;
    private double phase;
    private boolean wasEarly;

    PhasePilot(ToDoubleFunction<BreathGauge> choice) {
        this.choice = choice;
    }

    @Override
    public boolean holds(Evacuation evacuation) {
        BreathGauge gauge = evacuation.slide().gauge();
        if (!evacuation.held()) {
            phase = choice.applyAsDouble(gauge);
        }
        boolean early = gauge.past(phase) < 0;
        boolean letGo = wasEarly && !early && evacuation.charge() == 1;
        wasEarly = early;
        return !letGo && evacuation.doorOpen();
    }
}
