package tiltbox.hal.io;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Which line of a GPIO chip each switch and coil is on.
 *
 * @param chipLabels the chip is the first that bears any of these labels; its number changes between kernels
 */
@WireName("Wiring")
public record PinAssignment(List<String> chipLabels, Map<Input, Switch> inputs, Map<Output, Load> outputs)
        implements HardwareNotice {
    /** The labels of the header's chip on a Pi 5, 4 and 3. */
    public static final List<String> PI_HEADER = List.of("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835");

    public static final PinAssignment NONE = new PinAssignment(PI_HEADER, Map.of(), Map.of());

    public PinAssignment {
        chipLabels = List.copyOf(chipLabels);
        inputs = Map.copyOf(inputs);
        outputs = Map.copyOf(outputs);
    }

    /** What each line is called, by GPIO number. */
    public SortedMap<Integer, String> names() {
        SortedMap<Integer, String> names = new TreeMap<>();
        inputs.forEach((input, wired) -> names.put(wired.gpio(), EnumNames.of(input)));
        outputs.forEach((output, wired) -> names.put(wired.gpio(), EnumNames.of(output)));
        return names;
    }

    /** An input, which counts as closed at its active level. */
    public record Switch(int gpio, Level active, Pull pull) {}

    /** An output, which is energised at its active level. */
    public record Load(int gpio, Level active) {}

    public enum Level {
        LOW,
        HIGH
    }

    /** The chip's own resistor. */
    public enum Pull {
        UP,
        DOWN,
        NONE
    }
}
