package tiltbox.app.doctor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tiltbox.app.boot.BootPlan;
import tiltbox.app.config.CabinetConfig;
import tiltbox.hal.io.BadInputException;

/** Whether the Pi's boot files hold what this configuration wants of them. */
final class BootCheck {
    static final String APPLY = "sudo tiltbox boot (it shows its changes first), and reboot";

    private static final String CHECK = "boot settings";

    private BootCheck() {}

    static List<Finding> check(Host host, CabinetConfig config) {
        Path folder = host.path(BootPlan.USUAL_FOLDER.toString());
        if (!Files.exists(folder.resolve("config.txt"))) {
            return List.of(Finding.skip(CHECK, "there is no " + host.name(folder.resolve("config.txt"))));
        } else if (config.equals(CabinetConfig.DESKTOP)) {
            return List.of(Finding.skip(CHECK, "a desktop cabinet needs none"));
        }
        BootPlan plan;
        try {
            plan = BootPlan.of(config, folder);
        } catch (BadInputException e) {
            return List.of(Finding.warn(CHECK, String.valueOf(e.getMessage()), "sudo tiltbox boot"));
        }
        List<Finding> findings = new ArrayList<>();
        plan.clashes()
                .forEach(clash -> findings.add(
                        Finding.fail(CHECK, clash, "edit that line in " + host.name(folder) + ", and reboot")));
        plan.doubts()
                .forEach(doubt -> findings.add(Finding.warn(CHECK, doubt, "check that line in " + host.name(folder))));
        for (boolean cosmetic : new boolean[] {false, true}) {
            String missing = plan.missing().stream()
                    .filter(wish -> wish.cosmetic() == cosmetic)
                    .map(wish -> wish.file() + " lacks " + wish.text() + ": " + wish.reason())
                    .collect(Collectors.joining("\n"));
            if (!missing.isEmpty()) {
                findings.add(new Finding(CHECK, cosmetic ? Finding.Grade.WARN : Finding.Grade.FAIL, missing, APPLY));
            }
        }
        return findings.isEmpty() ? List.of(Finding.ok(CHECK, host.name(folder) + " has them all")) : findings;
    }
}
