package tiltbox.core.menu.diagnosis;

/** The last few seconds of a signal, for a scope. Each column keeps its most extreme millisecond, so no spike is lost. */
public final class SignalHistory {
    public static final int COLUMNS = 400;

    private final double[] columns = new double[COLUMNS];
    private final int millisPerColumn;
    private long millis;

    SignalHistory(int seconds) {
        millisPerColumn = 1000 * seconds / COLUMNS;
    }

    /** Takes the next millisecond. */
    void add(double value) {
        int column = (int) (millis / millisPerColumn % COLUMNS);
        if (millis++ % millisPerColumn == 0 || Math.abs(value) > Math.abs(columns[column])) {
            columns[column] = value;
        }
    }

    /** From the oldest, which is 0. */
    public double column(int index) {
        return columns[(int) ((Math.ceilDiv(millis, millisPerColumn) + index) % COLUMNS)];
    }

    /** The largest size of any column. */
    public double peak() {
        double peak = 0;
        for (double value : columns) {
            peak = Math.max(peak, Math.abs(value));
        }
        return peak;
    }
}
