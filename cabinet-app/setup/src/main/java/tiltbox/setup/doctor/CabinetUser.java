package tiltbox.setup.doctor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user that a cabinet runs as. Rights are worked out from owners and modes, because the doctor is often run by
 * root or by the builder, whose own rights say nothing of the service's.
 */
record CabinetUser(SystemFiles host, String name, int uid, Set<Integer> gids) {
    private static final int READ_AND_WRITE = 6;

    /** The service's user where that is installed, and otherwise whoever is asking. */
    static CabinetUser ofCabinet(SystemFiles host) {
        var service = new InstalledService(host);
        List<String> users = service.setting("User");
        Optional<List<String>> user = users.isEmpty() ? Optional.empty() : row(host, "/etc/passwd", 0, users.getLast());
        if (user.isEmpty()) {
            return asking(host);
        }
        String name = user.get().getFirst();
        List<String> granted = service.setting("SupplementaryGroups");
        Set<Integer> gids = new HashSet<>(Set.of(Integer.parseInt(user.get().get(3))));
        rows(host, "/etc/group")
                .filter(group -> granted.contains(group.getFirst()) || lists(group, name))
                .forEach(group -> gids.add(Integer.parseInt(group.get(2))));
        return new CabinetUser(host, name, Integer.parseInt(user.get().get(2)), gids);
    }

    static CabinetUser asking(SystemFiles host) {
        int uid = ids(host, "Uid:").findFirst().orElse(0);
        String name = row(host, "/etc/passwd", 2, "" + uid).map(List::getFirst).orElse("user " + uid);
        return new CabinetUser(
                host,
                name,
                uid,
                Stream.concat(ids(host, "Gid:"), ids(host, "Groups:")).collect(Collectors.toSet()));
    }

    private static Stream<Integer> ids(SystemFiles host, String heading) {
        return host.text("/proc/self/status")
                .lines()
                .filter(line -> line.startsWith(heading))
                .flatMap(line -> Arrays.stream(line.split("\\s+")).skip(1))
                .map(Integer::valueOf);
    }

    private static Stream<List<String>> rows(SystemFiles host, String file) {
        return host.text(file)
                .lines()
                .map(line -> List.of(line.split(":", -1)))
                .filter(row -> row.size() >= 4 && row.get(2).matches("[0-9]{1,9}"));
    }

    private static Optional<List<String>> row(SystemFiles host, String file, int column, String value) {
        return rows(host, file).filter(row -> row.get(column).equals(value)).findFirst();
    }

    private static boolean lists(List<String> group, String user) {
        return List.of(group.get(3).split(",")).contains(user);
    }

    /** Whether it may read and write the file. One that cannot be looked at is given the benefit of the doubt. */
    boolean mayUse(Path file) {
        Owners owners = Owners.of(file);
        if (owners == null || uid == 0) {
            return true;
        }
        int shift = owners.uid == uid ? 6 : gids.contains(owners.gid) ? 3 : 0;
        return (owners.mode >> shift & READ_AND_WRITE) == READ_AND_WRITE;
    }

    /** How to let it use a device, which is usually given to this group. */
    String remedy(Path device, String usualGroup) {
        Owners owners = Owners.of(device);
        Optional<List<String>> group =
                owners == null || owners.gid == 0 || (owners.mode >> 3 & READ_AND_WRITE) != READ_AND_WRITE
                        ? Optional.empty()
                        : row(host, "/etc/group", 2, "" + owners.gid);
        if (group.isEmpty()) {
            return "give it to a group: put KERNEL==\"%s\", GROUP=\"%s\", MODE=\"0660\" in /etc/udev/rules.d/99-cabinet.rules, and reboot"
                    .formatted(device.getFileName(), usualGroup);
        }
        return lists(group.get(), name)
                ? "log in again: %s joined the group %s after this login"
                        .formatted(name, group.get().getFirst())
                : "sudo usermod -aG %s %s, and reboot".formatted(group.get().getFirst(), name);
    }

    private record Owners(int uid, int gid, int mode) {
        static @Nullable Owners of(Path file) {
            try {
                return new Owners(
                        (int) Files.getAttribute(file, "unix:uid"), (int) Files.getAttribute(file, "unix:gid"), (int)
                                Files.getAttribute(file, "unix:mode"));
            } catch (IOException | UnsupportedOperationException _) {
                return null;
            }
        }
    }
}
