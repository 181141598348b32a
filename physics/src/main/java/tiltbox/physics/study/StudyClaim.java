package tiltbox.physics.study;

import java.math.BigDecimal;
import java.math.MathContext;

/** One statement about a model, beside what running the model gave. */
public record StudyClaim(String name, String expected, String measured, boolean holds) {
    private static final MathContext FOUR_FIGURES = new MathContext(4);

    /** Holds within {@code share} of the expected value: 0.01 is one per cent. */
    public static StudyClaim near(String name, double measured, double expected, double share, String unit) {
        return new StudyClaim(
                name,
                figure(expected, unit) + " ± " + figure(100 * share, "%"),
                figure(measured, unit),
                Math.abs(measured - expected) <= share * Math.abs(expected));
    }

    public static StudyClaim between(String name, double measured, double low, double high, String unit) {
        return new StudyClaim(
                name,
                figure(low, "") + " to " + figure(high, unit),
                figure(measured, unit),
                measured >= low && measured <= high);
    }

    public static StudyClaim atLeast(String name, double measured, double low, String unit) {
        return new StudyClaim(name, "at least " + figure(low, unit), figure(measured, unit), measured >= low);
    }

    public static StudyClaim atMost(String name, double measured, double high, String unit) {
        return new StudyClaim(name, "at most " + figure(high, unit), figure(measured, unit), measured <= high);
    }

    public static <T> StudyClaim exactly(String name, T measured, T expected) {
        return new StudyClaim(name, expected.toString(), measured.toString(), expected.equals(measured));
    }

    /** A number to four significant figures, with its unit if it has one. */
    public static String figure(double value, String unit) {
        String digits = Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .round(FOUR_FIGURES)
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(value);
        return unit.isEmpty() ? digits : digits + " " + unit;
    }
}
