package tiltbox.app.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tiltbox.app.doctor.Doctor;
import tiltbox.app.doctor.Finding;
import tiltbox.app.doctor.Host;
import tiltbox.hal.io.Names;
import tiltbox.hal.system.Libc;

@Command(
        name = "doctor",
        description = {
            "Check the configuration, the devices and the Pi's set-up, and give the fix for whatever is wrong.",
            "It changes nothing, and the cabinet may be running."
        })
final class DoctorCommand extends Subcommand implements Callable<Integer> {
    private static final String ROW = "%-5s %-14s %s%n";

    @Option(names = "--json", description = "As JSON.")
    private boolean json;

    @Mixin
    private final ConfigOption config = new ConfigOption();

    @Mixin
    private final DataOption data = new DataOption();

    @Override
    public Integer call() {
        List<Finding> findings = new Doctor(Host.real(), Libc::new).examine(config.file(), data.named());
        long failures = count(findings, Finding.Grade.FAIL);
        if (json) {
            out().println(JsonText.of(Map.of(
                    "checks", findings.stream().map(DoctorCommand::fields).toList())));
        } else {
            findings.forEach(this::print);
            out().printf("%nFailures: %d. Warnings: %d.%n", failures, count(findings, Finding.Grade.WARN));
        }
        return failures == 0 ? 0 : Main.CHECK_FAILED;
    }

    private void print(Finding finding) {
        String grade = finding.fix().isEmpty()
                ? Names.of(finding.grade())
                : finding.grade().name();
        finding.found().lines().forEach(line -> out().printf(ROW, grade, finding.check(), line));
        if (!finding.fix().isEmpty()) {
            out().printf(ROW, "", "", "fix: " + finding.fix());
        }
    }

    private static Map<String, String> fields(Finding finding) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("check", finding.check());
        fields.put("grade", Names.of(finding.grade()));
        fields.put("found", finding.found());
        fields.put("fix", finding.fix());
        return fields;
    }

    private static long count(List<Finding> findings, Finding.Grade grade) {
        return findings.stream().filter(finding -> finding.grade() == grade).count();
    }
}
