package tiltbox.setup.boot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tiltbox.setup.boot.FirmwareSettings.Overlay;

/**
 * The pins that the lines of {@code config.txt} take on one board. It builds the device tree from the card's own files,
 * and blames each line for the pins that it adds.
 */
final class TakenPins {
    /** The line is given by its place and its words. */
    record Taken(String line, int gpio) {}

    private final PiModel board;
    private final FirmwareSettings firmware;
    private final BootFolder folder;
    private final DeviceTree tree;
    private final Optional<DeviceTreeNode> names;
    private final Map<PinClaim, String> blame = new LinkedHashMap<>();
    private final List<Taken> fromTable = new ArrayList<>();
    private final List<String> unknown = new ArrayList<>();
    private Set<PinClaim> claims;

    TakenPins(PiModel board, FirmwareSettings firmware, BootFolder folder) {
        this.board = board;
        this.firmware = firmware;
        this.folder = folder;
        tree = new DeviceTree(
                file(firmware.value("device_tree", board.deviceTree())).orElse(new DeviceTreeNode(null, "")));
        names = overlayFile("overlay_map.dtb");
        claims = PinClaim.in(tree);
        // Parameters first: one that turns a bus off must not hide the overlay that it would leave without a bus.
        firmware.parameters().forEach(this::set);
        firmware.overlays().forEach(this::load);
    }

    List<Taken> taken() {
        List<Taken> taken = new ArrayList<>(fromTable);
        blame.entrySet().stream()
                .filter(each -> !isShared(each.getKey()))
                .forEach(each ->
                        taken.add(new Taken(each.getValue(), each.getKey().gpio())));
        return taken;
    }

    /** The lines of which neither the card nor the table can tell. */
    List<String> unknown() {
        return unknown;
    }

    /** The header's own I2C bus and serial port have their pins on the cabinet's behalf too. */
    private boolean isShared(PinClaim claim) {
        List<String> owners = switch (claim.gpio()) {
            case 2, 3 -> List.of("i2c1");
            case 14, 15 -> List.of("uart0", "uart1");
            default -> List.of();
        };
        return owners.stream().flatMap(label -> tree.labelled(label).stream()).anyMatch(claim.device()::equals);
    }

    private void set(FirmwareSettings.Setting setting) {
        String line = setting.place() + ": dtparam=" + setting.name();
        try {
            tree.set(setting.name(), setting.value());
        } catch (RuntimeException _) {
            unknown.add(line);
        }
        charge(line);
    }

    private void load(Overlay overlay) {
        Optional<String> name = nameOnBoard(overlay.file());
        if (name.isEmpty()) {
            return;
        }
        String line = overlay.line();
        boolean known;
        try {
            known = overlayFile(name.get() + ".dtbo")
                    .map(file -> tree.load(file, overlay.parameters()))
                    .orElse(false);
        } catch (RuntimeException _) {
            known = false; // damaged, or given a value that it does not take
        }
        charge(line);
        if (!known) {
            CommonOverlays.pins(overlay)
                    .ifPresentOrElse(
                            pins -> pins.forEach(pin -> fromTable.add(new Taken(line, pin))), () -> unknown.add(line));
        }
    }

    private void charge(String line) {
        Set<PinClaim> now = PinClaim.in(tree);
        blame.keySet().retainAll(now);
        now.stream().filter(claim -> !claims.contains(claim)).forEach(claim -> blame.put(claim, line));
        claims = now;
    }

    /** The card's map gives a board its own version of an overlay, or none at all. */
    private Optional<String> nameOnBoard(String name) {
        DeviceTreeNode entry = names.flatMap(map -> map.child(name)).orElse(null);
        if (entry == null) {
            return name.isEmpty() ? Optional.empty() : Optional.of(name);
        } else if (entry.properties.containsKey(board.chip())) {
            return entry.strings(board.chip()).stream().findFirst().or(() -> Optional.of(name));
        }
        return entry.strings("renamed").stream().findFirst();
    }

    private Optional<DeviceTreeNode> overlayFile(String name) {
        return file(firmware.value("overlay_prefix", "overlays/") + name);
    }

    /** Nothing if it is absent or damaged. */
    private Optional<DeviceTreeNode> file(String name) {
        try {
            return folder.binary(firmware.value("os_prefix", "") + name)
                    .or(() -> folder.binary(name))
                    .map(DeviceTreeNode::read);
        } catch (RuntimeException _) {
            return Optional.empty();
        }
    }
}
