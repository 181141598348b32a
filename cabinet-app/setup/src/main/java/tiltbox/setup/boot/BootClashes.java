package tiltbox.setup.boot;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The builder's lines that take what a cabinet uses. No later line unloads an overlay, so the builder must choose. */
final class BootClashes {
    private final BootRequirements needs;
    private final Map<PiModel, FirmwareSettings> boards;
    private final Map<PiModel, TakenPins> pins = new EnumMap<>(PiModel.class);

    BootClashes(BootRequirements needs, Map<PiModel, FirmwareSettings> boards, BootFolder folder) {
        this.needs = needs;
        this.boards = boards;
        if (!needs.pins().isEmpty()) {
            boards.forEach((board, firmware) -> pins.put(board, new TakenPins(board, firmware, folder)));
        }
    }

    List<String> certain() {
        Map<String, List<PiModel>> found = new LinkedHashMap<>();
        pins.forEach((board, taken) -> takings(taken)
                .forEach(taking ->
                        found.computeIfAbsent(taking, _ -> new ArrayList<>()).add(board)));
        return Stream.concat(
                        oldDrivers(), found.entrySet().stream().map(each -> advise(each.getKey(), each.getValue())))
                .toList();
    }

    List<String> possible() {
        return pins.values().stream()
                .flatMap(taken -> taken.unknown().stream())
                .distinct()
                .map(line -> line + " is unknown, and the card's files do not tell which pins it takes")
                .toList();
    }

    private Stream<String> oldDrivers() {
        return boards.values().stream()
                .flatMap(firmware -> firmware.overlays().stream())
                .filter(overlay -> needs.kms() && overlay.name().equals("vc4-fkms-v3d"))
                .map(overlay -> overlay.line() + " is the old display driver, and " + BootRequirements.KMS
                        + " cannot load beside it; delete the line")
                .distinct();
    }

    /** One phrase for each line. */
    private Stream<String> takings(TakenPins all) {
        Map<Integer, String> used = needs.pins();
        Map<String, NavigableSet<Integer>> byLine = new LinkedHashMap<>();
        for (TakenPins.Taken taken : all.taken()) {
            if (used.containsKey(taken.gpio())) {
                byLine.computeIfAbsent(taken.line(), _ -> new TreeSet<>()).add(taken.gpio());
            }
        }
        return byLine.entrySet().stream()
                .map(line -> line.getKey() + " takes "
                        + line.getValue().stream().map(gpio -> "GPIO" + gpio).collect(Collectors.joining(", "))
                        + ", which the cabinet uses for "
                        + line.getValue().stream().map(used::get).distinct().collect(Collectors.joining(", ")));
    }

    private static String advise(String taking, List<PiModel> where) {
        return taking + (where.size() == 1 ? ", on a " + where.getFirst().title() : "")
                + "; move one of them, or delete the line";
    }
}
