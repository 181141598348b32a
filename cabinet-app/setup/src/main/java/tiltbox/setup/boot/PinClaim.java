package tiltbox.setup.boot;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** A GPIO of the header's chip that one device of a tree takes. */
record PinClaim(DeviceTreeNode device, int gpio) {
    /** On both boards, a pin of the header's chip is named by its number and a cell of flags. */
    private static final int CELLS = 2;

    static Set<PinClaim> in(DeviceTree tree) {
        DeviceTreeNode chip = tree.labelled("gpio").orElseThrow();
        Set<PinClaim> claims = new LinkedHashSet<>();
        tree.root()
                .andBelow()
                .filter(DeviceTreeNode::isEnabled)
                .forEach(device -> IntStream.concat(functions(tree, chip, device), lines(tree, chip, device))
                        .forEach(gpio -> claims.add(new PinClaim(device, gpio))));
        return claims;
    }

    /** The pins that are switched over to the device. A Pi 4's tree lists numbers, and a Pi 5's may list names. */
    private static IntStream functions(DeviceTree tree, DeviceTreeNode chip, DeviceTreeNode device) {
        return IntStream.of(device.cells("pinctrl-0"))
                .boxed()
                .flatMap(handle -> tree.byHandle(handle).stream())
                .filter(group -> group.isWithin(chip))
                .flatMap(DeviceTreeNode::andBelow)
                .flatMapToInt(group -> IntStream.concat(
                        IntStream.of(group.cells("brcm,pins")),
                        group.strings("pins").stream()
                                .filter(pin -> pin.matches("gpio\\d{1,2}"))
                                .mapToInt(pin -> Integer.parseInt(pin.substring("gpio".length())))));
    }

    /** The pins that it drives, reads or is interrupted by. */
    private static IntStream lines(DeviceTree tree, DeviceTreeNode chip, DeviceTreeNode device) {
        if (device.properties.containsKey("gpio-hog")) {
            return device.isWithin(chip) ? numbers(device.cells("gpios")) : IntStream.empty();
        }
        return device.properties.keySet().stream().flatMapToInt(property -> {
            if (property.equals("gpio") || property.endsWith("-gpio") || property.endsWith("gpios")) {
                return onChip(tree, chip, device.cells(property), "#gpio-cells");
            } else if (property.equals("interrupts-extended")) {
                return onChip(tree, chip, device.cells(property), "#interrupt-cells");
            }
            boolean interrupted = property.equals("interrupts")
                    && tree.byHandle(device.cell("interrupt-parent", 0))
                            .filter(chip::equals)
                            .isPresent();
            return interrupted ? numbers(device.cells(property)) : IntStream.empty();
        });
    }

    private static IntStream numbers(int[] cells) {
        return IntStream.range(0, cells.length).filter(i -> i % CELLS == 0).map(i -> cells[i]);
    }

    /** Each entry is a chip's handle and as many cells as that chip asks for, or a lone zero. */
    private static IntStream onChip(DeviceTree tree, DeviceTreeNode chip, int[] cells, String width) {
        IntStream.Builder pins = IntStream.builder();
        int at = 0;
        while (at + 1 < cells.length) {
            var owner = tree.byHandle(cells[at]);
            if (owner.filter(chip::equals).isPresent()) {
                pins.add(cells[at + 1]);
            }
            at += 1
                    + owner.map(node -> Math.clamp(node.cell(width, CELLS), 0, cells.length))
                            .orElse(0);
        }
        return pins.build();
    }
}
