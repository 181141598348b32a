package tiltbox.setup.boot;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tiltbox.hal.io.BadInputException;

/** {@code cmdline.txt}: one line of the kernel's options. Whatever is before and after that line stays as it is. */
final class Cmdline {
    /** What an arm64 kernel takes, less the room that the firmware's own options need. */
    private static final int LONGEST = 1500;

    private static final Pattern LINE =
            Pattern.compile("^(?:" + BootFolder.BOM + ")?+[ \\t]*+([^#\\s].*)", Pattern.MULTILINE | Pattern.UNIX_LINES);
    private static final Pattern OPTION = Pattern.compile("(?:[^\\s\"]++|\"[^\"]*+\")++");

    private final String name;
    private final String text;
    private final int start;
    private final int end;
    private final List<String> options;

    Cmdline(String name, String text) {
        this.name = name;
        this.text = text;
        List<MatchResult> lines = LINE.matcher(text).results().limit(2).toList();
        if (lines.size() != 1) {
            throw new BadInputException(
                    name
                            + (lines.isEmpty()
                                    ? ": it has no options, so this card would not boot; put back a copy of the file"
                                    : ": its options are on several lines, and the Pi reads only the first; join them with spaces"));
        }
        String line = lines.getFirst().group(1);
        if (line.chars().filter(letter -> letter == '"').count() % 2 != 0) {
            throw new BadInputException(name + ": a quotation mark is not closed");
        }
        // What follows a bare -- is for the first program, not for the kernel.
        List<MatchResult> found = OPTION.matcher(line)
                .results()
                .takeWhile(option -> !option.group().equals("--"))
                .toList();
        options = found.stream().map(MatchResult::group).toList();
        if (options.stream().noneMatch(option -> option.startsWith("root="))) {
            throw new BadInputException(name + ": it has no root= option, so it is not a Pi's kernel command line");
        }
        start = lines.getFirst().start(1);
        end = start + found.getLast().end();
    }

    boolean has(KernelOption wanted) {
        return imposed(options, List.of(wanted)).equals(options);
    }

    List<String> options() {
        return options;
    }

    String name() {
        return name;
    }

    /** What must be changed in the builder's own options, which are these with our earlier edits undone. */
    List<KernelOptionEdit> edits(List<KernelOption> wanted, List<KernelOptionEdit> earlier) {
        List<String> own = without(earlier);
        return KernelOptionEdit.between(name, own, imposed(own, wanted));
    }

    /** The HDMI sockets that are forced on with no saved description of the monitor. */
    static Stream<String> forcedBlind(List<String> options) {
        return options.stream().anyMatch(option -> KernelOption.nameOf(option).endsWith(".edid_firmware"))
                ? Stream.empty()
                : options.stream().filter(option -> option.matches("video=HDMI-A-\\d:[^,=]*[De](,.*)?"));
    }

    List<String> optionsWith(List<KernelOption> wanted, List<KernelOptionEdit> earlier) {
        List<String> after = imposed(without(earlier), wanted);
        boolean onlyReordered = after.size() == options.size()
                && BootFileChange.only(after, options).isEmpty();
        return onlyReordered && wanted.stream().allMatch(this::has) ? options : after;
    }

    BootFileChange with(List<KernelOption> wanted, List<KernelOptionEdit> earlier) {
        List<String> after = optionsWith(wanted, earlier);
        if (after.equals(options)) {
            return BootFileChange.none(name, text);
        }
        String line = String.join(" ", after);
        if (line.length() > LONGEST) {
            throw new BadInputException(
                    name + ": the line would pass " + LONGEST + " characters, and the kernel would cut it short");
        }
        return new BootFileChange(
                name,
                text,
                text.substring(0, start) + line + text.substring(end),
                BootFileChange.only(options, after),
                BootFileChange.only(after, options));
    }

    private List<String> without(List<KernelOptionEdit> earlier) {
        List<String> own = new ArrayList<>(options);
        earlier.stream().filter(edit -> edit.file().equals(name)).forEach(edit -> edit.undo(own));
        return own;
    }

    private static List<String> imposed(List<String> given, List<KernelOption> wanted) {
        List<String> edited = new ArrayList<>(given);
        wanted.forEach(option -> option.impose(edited));
        return edited;
    }
}
