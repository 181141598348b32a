package tiltbox.hal.accelerometer;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import tiltbox.hal.i2c.I2cBus;
import tiltbox.hal.i2c.I2cDevice;
import tiltbox.hal.io.SensorFound;
import tiltbox.hal.text.Explanation;

/**
 * Looks for accelerometers by reading only. Clocks and memories answer at the same addresses, and a start-up sequence
 * would overwrite what they hold, so an unknown identity needs a second sign or the builder's word.
 */
final class SensorProbe {
    record Candidate(SensorChip chip, int address) {
        SensorFound found() {
            return new SensorFound(chip.name(), chip.id(), address, chip.hertz());
        }
    }

    private SensorProbe() {}

    /**
     * The devices worth starting, known parts first.
     *
     * @throws IOException if there is none, saying what was found instead
     */
    static List<Candidate> search(I2cBus bus, SensorSetup setup) throws IOException {
        List<Candidate> candidates = new ArrayList<>();
        List<Candidate> strangers = new ArrayList<>();
        List<Integer> tried = new ArrayList<>();
        boolean vouchedFor = setup.family().isPresent() && setup.address().isPresent();
        for (ChipFamily family : setup.family().map(List::of).orElse(List.of(ChipFamily.values()))) {
            for (int address : addresses(family, setup)) {
                I2cDevice registers = bus.at(address);
                tried.add(address);
                try {
                    SensorChip chip = family.identify(registers);
                    boolean likely = vouchedFor || chip.known() || chip.looksRelated();
                    (likely ? candidates : strangers).add(new Candidate(chip, address));
                } catch (IOException silent) {
                    // Most addresses are empty; those tried are named below if all are.
                }
            }
        }
        if (!candidates.isEmpty()) {
            candidates.sort(Comparator.comparing(candidate -> !candidate.chip().known()));
            return candidates;
        }
        if (!strangers.isEmpty()) {
            Candidate stranger = strangers.getFirst();
            throw new IOException(Explanation.of(
                    "sensor.stranger",
                    SensorFound.hex(stranger.address()),
                    SensorFound.hex(stranger.chip().id())));
        }
        throw new IOException(Explanation.of(
                "sensor.none", tried.stream().distinct().map(SensorFound::hex).collect(Collectors.joining(", "))));
    }

    /** An address that belongs to another family is not tried as this one's; one that belongs to none is. */
    private static List<Integer> addresses(ChipFamily family, SensorSetup setup) {
        if (setup.address().isEmpty()) {
            return family.addresses();
        }
        int address = setup.address().getAsInt();
        for (ChipFamily other : ChipFamily.values()) {
            if (setup.family().isEmpty() && other != family && other.addresses().contains(address)) {
                return List.of();
            }
        }
        return List.of(address);
    }
}
