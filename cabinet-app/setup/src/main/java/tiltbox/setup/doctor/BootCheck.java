package tiltbox.setup.doctor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tiltbox.hal.io.BadInputException;
import tiltbox.setup.boot.BootPlan;
import tiltbox.setup.config.CabinetConfig;

/** Whether the Pi's boot files hold what this configuration wants of them. */
final class BootCheck {
    static final String APPLY = "sudo tiltbox boot (it shows its changes first), and reboot";

    private static final String CHECK = "boot settings";

    private BootCheck() {}

    static List<CheckResult> check(SystemFiles host, CabinetConfig config) {
        Path folder = host.path(BootPlan.USUAL_FOLDER.toString());
        if (!Files.exists(folder.resolve("config.txt"))) {
            return List.of(CheckResult.skip(CHECK, "there is no " + host.name(folder.resolve("config.txt"))));
        } else if (config.equals(CabinetConfig.DESKTOP)) {
            return List.of(CheckResult.skip(CHECK, "a desktop cabinet needs none"));
        }
        BootPlan plan;
        try {
            plan = BootPlan.of(config, folder);
        } catch (BadInputException e) {
            return List.of(CheckResult.warn(CHECK, String.valueOf(e.getMessage()), "sudo tiltbox boot"));
        }
        List<CheckResult> findings = new ArrayList<>();
        plan.clashes()
                .forEach(clash -> findings.add(
                        CheckResult.fail(CHECK, clash, "edit that line in " + host.name(folder) + ", and reboot")));
        plan.doubts()
                .forEach(doubt ->
                        findings.add(CheckResult.warn(CHECK, doubt, "check that line in " + host.name(folder))));
        for (boolean cosmetic : new boolean[] {false, true}) {
            String missing = plan.missing().stream()
                    .filter(wish -> wish.cosmetic() == cosmetic)
                    .map(wish -> wish.file() + " lacks " + wish.text() + ": " + wish.reason())
                    .collect(Collectors.joining("\n"));
            if (!missing.isEmpty()) {
                findings.add(new CheckResult(
                        CHECK, cosmetic ? CheckResult.Grade.WARN : CheckResult.Grade.FAIL, missing, APPLY));
            }
        }
        return findings.isEmpty() ? List.of(CheckResult.ok(CHECK, host.name(folder) + " has them all")) : findings;
    }
}
