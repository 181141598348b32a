package tiltbox.physics.pinball.study;

import java.util.ArrayList;
import java.util.List;

/** An unbroken run of the moments tried in a sweep, in ms, both ends included. */
record Window(int from, int to) {
    static final Window NONE = new Window(0, 0);

    /** The runs among these rising moments, which were tried {@code spacing} apart. */
    static List<Window> among(List<Integer> moments, int spacing) {
        List<Window> windows = new ArrayList<>();
        for (int moment : moments) {
            boolean continues = !windows.isEmpty() && windows.getLast().to + spacing == moment;
            windows.add(new Window(continues ? windows.removeLast().from : moment, moment));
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
