package tiltbox.ui.plots;

import java.util.DoubleSummaryStatistics;

/** An axis whose ends and ticks are round numbers, laid between two places on the canvas. */
record ChartAxis(double low, double high, double tick, double from, double to) {
    static ChartAxis around(DoubleSummaryStatistics values, double from, double to) {
        double least = values.getCount() == 0 ? 0 : values.getMin();
        double span = values.getCount() == 0 || values.getMax() == least ? 1 : values.getMax() - least;
        double decade = Math.pow(10, Math.floor(Math.log10(span / 6)));
        double wanted = span / 6 / decade;
        double tick = decade * (wanted < 1.5 ? 1 : wanted < 3.5 ? 2 : wanted < 7.5 ? 5 : 10);
        // Without the slack, 0.6 / 0.2 falls just short of 3, and the axis gains an empty tick.
        double slack = 1e-9;
        return new ChartAxis(
                tick * Math.floor(least / tick + slack),
                tick * Math.ceil((least + span) / tick - slack),
                tick,
                from,
                to);
    }

    int ticks() {
        return (int) Math.round((high - low) / tick);
    }

    double valueOf(int tickNumber) {
        return tick * (Math.rint(low / tick) + tickNumber);
    }

    double place(double value) {
        return from + (to - from) * (value - low) / (high - low);
    }
}
