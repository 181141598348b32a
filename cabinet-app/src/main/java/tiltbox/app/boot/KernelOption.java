package tiltbox.app.boot;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tiltbox.app.display.Size;

/** Something that the kernel's command line should say, or should not. */
sealed interface KernelOption {
    Wish wish();

    /** Edits the options, and leaves them alone if they are right already. */
    void impose(List<String> options);

    /** Whether imposing this could have made that edit. */
    boolean explains(Edit edit);

    /** The kernel takes a hyphen in a name for an underscore. */
    static String nameOf(String option) {
        return option.split("=", 2)[0].replace('-', '_');
    }

    /** An option of which the last one given counts. */
    record Plain(String text, String reason) implements KernelOption {
        @Override
        public Wish wish() {
            return new Wish(BootFolder.CMDLINE, text, reason, true);
        }

        @Override
        public boolean explains(Edit edit) {
            return edit.now().equals(text);
        }

        @Override
        public void impose(List<String> options) {
            for (int i = options.size() - 1; i >= 0; i--) {
                if (nameOf(options.get(i)).equals(nameOf(text))) {
                    options.set(i, text);
                    return;
                }
            }
            options.add(text);
        }
    }

    record NoSerialConsole() implements KernelOption {
        private static final Predicate<String> CONSOLE =
                Pattern.compile("console=(serial0|ttyAMA0|ttyS0)(,.*)?").asMatchPredicate();

        @Override
        public Wish wish() {
            return new Wish(
                    BootFolder.CMDLINE, "no console=serial0", "A console on the serial port garbles ccTalk", false);
        }

        @Override
        public boolean explains(Edit edit) {
            return edit.now().isEmpty() && CONSOLE.test(edit.was());
        }

        @Override
        public void impose(List<String> options) {
            options.removeIf(CONSOLE);
        }
    }

    /**
     * Asks for a size, which the kernel then offers even if the monitor does not list it. It forces no socket on: with
     * the monitor off, that would invent a timing and give no sound. The builder's own socket, rate, rotation and margins
     * are kept, and a picture that is not on HDMI is left alone.
     */
    record Mode(Size size) implements KernelOption {
        private static final Pattern HDMI = Pattern.compile("(video=HDMI-A-\\d:)(\\d+x\\d+)?(.*)");

        /** A closing d turns a socket off. */
        private static final Pattern OFF = Pattern.compile("video=[^:]*:[^,]*d(,.*)?");

        private String pixels() {
            return size.width() + "x" + size.height();
        }

        /** Whether this is the size, on an HDMI socket. */
        private boolean isIn(String option) {
            Matcher given = HDMI.matcher(option);
            return given.matches() && pixels().equals(given.group(2));
        }

        @Override
        public Wish wish() {
            return new Wish(
                    BootFolder.CMDLINE,
                    "video=HDMI-A-1:" + pixels() + "@60",
                    "The picture has its size from power-on",
                    false);
        }

        @Override
        public boolean explains(Edit edit) {
            return isIn(edit.now());
        }

        @Override
        public void impose(List<String> options) {
            List<String> chosen = options.stream()
                    .filter(option ->
                            option.startsWith("video=") && !OFF.matcher(option).matches())
                    .toList();
            if (chosen.isEmpty()) {
                Stream.of("HDMI-A-1:", "HDMI-A-2:")
                        .filter(socket -> options.stream().noneMatch(option -> option.startsWith("video=" + socket)))
                        .findFirst()
                        .ifPresent(socket -> options.add("video=" + socket + pixels() + "@60"));
            } else if (chosen.stream().allMatch(HDMI.asMatchPredicate())
                    && chosen.stream().noneMatch(this::isIn)) {
                Matcher given = HDMI.matcher(chosen.getFirst());
                options.set(options.indexOf(chosen.getFirst()), given.replaceFirst(this::resized));
            }
        }

        private String resized(MatchResult given) {
            String rest = given.group(3);
            // With no mode, what follows is a flag, or options with no comma before them.
            String rate = given.group(2) != null ? "" : rest.matches("[De]?(,.*)?") ? "@60" : "@60,";
            return Matcher.quoteReplacement(given.group(1) + pixels() + rate + rest);
        }
    }
}
