package tiltbox.hal.system;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tiltbox.hal.text.Explanation;
import tiltbox.hal.text.Text;

/**
 * What is mounted under a folder, and what should be. Where there is no Linux to ask, nothing is either.
 *
 * @param root where the computer's {@code /} is
 */
public record Mounts(Path root) {
    public static final Mounts REAL = new Mounts(Path.of("/"));

    private static final Pattern OCTAL = Pattern.compile("\\\\([0-3][0-7]{2})");

    /** One mount, whose top is the folder of the file system that shows at its point. */
    public record Mount(
            String id,
            String parent,
            String device,
            Path top,
            Path point,
            boolean readOnly,
            String type,
            String source) {
        /** From a line of {@code mountinfo}, as proc(5) describes it. */
        private static Mount of(String line) {
            List<String> fields = List.of(line.split(" ", -1));
            int dash = fields.indexOf("-");
            return new Mount(
                    fields.get(0),
                    fields.get(1),
                    fields.get(2),
                    path(fields.get(3)),
                    path(fields.get(4)),
                    fields.get(5).startsWith("ro") || fields.getLast().startsWith("ro"),
                    fields.get(dash + 1),
                    fields.get(dash + 2));
        }

        /** A service's sandbox mounts each writable folder on itself, which brings no other disk. */
        private boolean repeats(Mount under) {
            return under.id.equals(parent)
                    && !under.id.equals(id)
                    && under.device.equals(device)
                    && under.top.resolve(under.point.relativize(point)).equals(top);
        }
    }

    private record Declared(String source, Path point) {}

    /** The deepest, and of those the latest, which hides the others. */
    public Optional<Mount> holding(Path folder) {
        return deepest(mounted(), nameOf(folder), _ -> true);
    }

    /** Why the folder is not on the partition that the system declares for it, or nothing if all is well. */
    public Optional<Text> absence(Path folder) {
        Path name = nameOf(folder);
        List<Mount> all = mounted();
        return deepest(all, name, mount -> all.stream().noneMatch(mount::repeats))
                .flatMap(actual -> declared()
                        // Only these are looked at: another may be a server's that does not answer.
                        .filter(wanted -> name.startsWith(wanted.point)
                                || folder.toAbsolutePath().startsWith(here(wanted.point)))
                        .map(wanted -> new Declared(wanted.source, nameOf(here(wanted.point))))
                        .filter(wanted -> name.startsWith(wanted.point))
                        .filter(wanted -> wanted.point.getNameCount() > actual.point.getNameCount())
                        .max(Comparator.comparingInt(wanted -> wanted.point.getNameCount())))
                .map(wanted -> Text.of("partition.unmounted", wanted.source, wanted.point));
    }

    /** Without its partition a folder is the root's, and whatever is kept there is hidden when the partition returns. */
    public void requirePartition(Path folder) throws IOException {
        Optional<Text> absence = absence(folder);
        if (absence.isPresent()) {
            throw new IOException(new Explanation(absence.get()));
        }
    }

    private static Optional<Mount> deepest(List<Mount> all, Path name, Predicate<Mount> counts) {
        return all.stream()
                .filter(mount -> name.startsWith(mount.point))
                .filter(counts)
                .reduce((one, later) -> later.point.getNameCount() >= one.point.getNameCount() ? later : one);
    }

    private List<Mount> mounted() {
        return lines(root.resolve("proc/self/mountinfo")).map(Mount::of).toList();
    }

    /** In {@code fstab}, or in a mount unit of the builder's. */
    private Stream<Declared> declared() {
        Stream<Declared> table = lines(root.resolve("etc/fstab"))
                .map(line -> line.strip().split("\\s+"))
                .filter(fields -> fields.length > 1 && !fields[0].startsWith("#"))
                .map(fields -> new Declared(fields[0], path(fields[1])));
        Stream<Declared> units = Stream.ofNullable(
                        root.resolve("etc/systemd/system").toFile().listFiles((_, name) -> name.endsWith(".mount")))
                .flatMap(Stream::of)
                .map(unit -> new Declared(setting(unit.toPath(), "What"), path(setting(unit.toPath(), "Where"))));
        return Stream.concat(table, units).filter(wanted -> wanted.point.isAbsolute());
    }

    private Path here(Path name) {
        return root.resolve(Path.of("/").relativize(name));
    }

    private static String setting(Path unit, String key) {
        return lines(unit)
                .map(line -> line.split("=", 2))
                .filter(sides -> sides.length == 2 && sides[0].strip().equals(key))
                .map(sides -> sides[1].strip())
                .reduce("", (_, later) -> later);
    }

    /** As the kernel names it, with its links followed. It need not exist yet. */
    private Path nameOf(Path folder) {
        Path whole = folder.toAbsolutePath();
        for (Path existing = whole; existing != null; existing = existing.getParent()) {
            try {
                Path real = existing.toRealPath().resolve(existing.relativize(whole));
                return real.startsWith(root) ? Path.of("/").resolve(root.relativize(real)) : real;
            } catch (IOException _) {
                // Its parent may exist.
            }
        }
        return whole;
    }

    /** Both tables write a space as {@code \040}. */
    private static Path path(String field) {
        String plain = OCTAL.matcher(field)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 8))));
        try {
            return Path.of(plain);
        } catch (InvalidPathException _) {
            return Path.of(""); // no folder that Java can name is under it
        }
    }

    private static Stream<String> lines(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).lines();
        } catch (IOException _) {
            return Stream.empty();
        }
    }
}
