package tiltbox.physics.pinball.study;

import java.util.ArrayList;
import java.util.List;

/** An unbroken run of the moments tried in a sweep, in ms, both ends included. */
record TimeWindow(int from, int to) {
    static final TimeWindow NONE = new TimeWindow(0, 0);

    /** The runs among these rising moments, which were tried {@code spacing} apart. */
    static List<TimeWindow> among(List<Integer> moments, int spacing) {
        List<TimeWindow> windows = new ArrayList<>();
        for (int moment : moments) {
            boolean continues = !windows.isEmpty() && windows.getLast().to + spacing == moment;
            windows.add(new TimeWindow(continues ? windows.removeLast().from : moment, moment));
        }
        return windows;
    }

    double middle() {
        return (from + to) / 2.0;
    }

    @Override
    public String toString() {
        return from + " to " + to;
    }
}
