package tiltbox.setup.boot;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * A change that we made to one of the kernel's options. That file has no room for comments, so ours keeps a note of each,
 * by which it is undone once the cabinet no longer needs it.
 *
 * @param was empty if the option was added
 * @param now empty if it was removed
 */
record KernelOptionEdit(String file, String was, String now) {
    static final String HEADING = "# What it changed among the kernel's options, so that it can change them back:";

    private static final Pattern NOTE = Pattern.compile("(?m)^# (\\S+):(?: -(\\S+))?(?: \\+(\\S+))?[ \\t]*$");

    static List<KernelOptionEdit> notedIn(String ourFile) {
        return NOTE.matcher(ourFile)
                .results()
                .map(note -> new KernelOptionEdit(
                        note.group(1),
                        Objects.requireNonNullElse(note.group(2), ""),
                        Objects.requireNonNullElse(note.group(3), "")))
                .toList();
    }

    static List<KernelOptionEdit> between(String file, List<String> before, List<String> after) {
        List<String> gone = BootFileChange.only(before, after);
        List<KernelOptionEdit> edits = new ArrayList<>();
        for (String now : BootFileChange.only(after, before)) {
            String was = gone.stream()
                    .filter(option -> subject(option).equals(subject(now)))
                    .findFirst()
                    .orElse("");
            gone.remove(was);
            edits.add(new KernelOptionEdit(file, was, now));
        }
        gone.forEach(was -> edits.add(new KernelOptionEdit(file, was, "")));
        return edits;
    }

    private static String subject(String option) {
        return option.startsWith("video=") ? option.split(":", 2)[0] : KernelOption.nameOf(option);
    }

    String note() {
        return "# " + file + ":" + (was.isEmpty() ? "" : " -" + was) + (now.isEmpty() ? "" : " +" + now);
    }

    /** An option that the builder has changed since is the builder's. */
    void undo(List<String> options) {
        int at = options.lastIndexOf(now);
        if (at >= 0 && was.isEmpty()) {
            options.remove(at);
        } else if (at >= 0) {
            options.set(at, was);
        } else if (now.isEmpty() && !was.isEmpty() && !options.contains(was)) {
            options.addFirst(was); // the last console named is the main one, and stays so
        }
    }
}
