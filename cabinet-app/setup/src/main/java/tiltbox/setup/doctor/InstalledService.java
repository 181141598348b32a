package tiltbox.setup.doctor;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The installed cabinet, as systemd's own files show it. */
record InstalledService(SystemFiles host) {
    private static final String UNIT = "tiltbox.service";

    boolean installed() {
        return !unit().isEmpty();
    }

    boolean running() {
        return !host.text("/sys/fs/cgroup/system.slice/" + UNIT + "/cgroup.procs")
                .isEmpty();
    }

    /** The words that the unit and its drop-ins give to one setting. */
    List<String> setting(String key) {
        return Stream.concat(
                        Stream.of(unit()),
                        host.list("/etc/systemd/system/" + UNIT + ".d", "*.conf").stream()
                                .map(host::text))
                .flatMap(String::lines)
                .filter(line -> line.startsWith(key + "="))
                .flatMap(line ->
                        Arrays.stream(line.substring(key.length() + 1).strip().split("\\s+")))
                .toList();
    }

    private String unit() {
        String own = host.text("/etc/systemd/system/" + UNIT);
        return own.isEmpty() ? host.text("/usr/lib/systemd/system/" + UNIT) : own;
    }

    CheckResult check() {
        String check = "service";
        if (!installed()) {
            return CheckResult.skip(check, "not installed");
        } else if (host.list("/etc/systemd/system", "*.wants").stream()
                .noneMatch(wants -> Files.exists(host.path(wants + "/" + UNIT), LinkOption.NOFOLLOW_LINKS))) {
            return CheckResult.warn(check, "it will not start at power-on", "sudo systemctl enable --now tiltbox");
        }
        return running()
                ? CheckResult.ok(check, "running")
                : CheckResult.warn(
                        check, "stopped", "sudo systemctl start tiltbox; journalctl -u tiltbox says why it stopped");
    }
}
