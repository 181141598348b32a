package tiltbox.setup.boot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.EnumNames;

/**
 * What {@code config.txt} and the files that it includes come to on one board. A line may or may not count, if it is
 * under a filter such as {@code [EDID=...]}, or has capitals or spaces that the firmware is not promised to forgive.
 * Such a line is in doubt: it can spoil a setting, and cannot supply one.
 */
final class FirmwareSettings {
    /** An overlay, with its parameters from its own line and from the {@code dtparam} lines after it. */
    record Overlay(String file, Map<String, String> parameters, String place, boolean sure) {
        /** Whichever board's version it is. */
        String name() {
            return file.replaceFirst("-pi[45]$", "");
        }

        String line() {
            return place + ": dtoverlay=" + file;
        }
    }

    /** A parameter of the board's own device tree. */
    record Setting(String name, String value, String place) {}

    private static final int MOST_INCLUDES = 32;
    private static final int MOST_OVERLAYS_AND_PARAMETERS = 500;
    private static final Set<String> FILE_NAMES = Set.of("cmdline", "os_prefix", "overlay_prefix", "device_tree");
    private static final String DOUBT = "?";
    private static final Pattern INCLUDE = Pattern.compile("(?i)include\\s+(\\S+).*");
    private static final Pattern MODEL = Pattern.compile("(pi|cm)\\d\\w*\\+?");
    private static final Pattern PINS = Pattern.compile("(\\d{1,2})(?:-(\\d{1,2}))?");
    private static final Map<String, String> ALIASES = Map.of(
            "i2c",
            "i2c_arm",
            "i2c1",
            "i2c_arm",
            "i2c_baudrate",
            "i2c_arm_baudrate",
            "i2c1_baudrate",
            "i2c_arm_baudrate");
    private static final Map<String, String> DEFAULTS =
            Map.of("dtparam spi", "off", "dtparam i2s", "off", "dtparam watchdog", "on");

    private final PiModel board;
    private final UnaryOperator<String> files;
    private final Map<String, String> values = new HashMap<>(DEFAULTS);
    private final List<Overlay> overlays = new ArrayList<>();
    private final List<Setting> settings = new ArrayList<>();
    private final List<String> included = new ArrayList<>();
    private Map<String, String> overlayInScope = new HashMap<>();
    private int includes;
    private boolean otherBoard;
    private boolean unsureBoard;
    private boolean unsureFilter;
    private boolean never;

    /** The function gives a file's text by its name, and nothing for one that is absent. */
    FirmwareSettings(PiModel board, UnaryOperator<String> files) {
        this.board = board;
        this.files = files;
        read(BootFolder.CONFIG, true);
    }

    /** Whether adding this line would change nothing. */
    boolean has(String line) {
        var alone = new FirmwareSettings(board, _ -> line);
        Map<String, String> wanted = new HashMap<>(alone.values);
        // The defaults are in both, and count only if the line is about them.
        DEFAULTS.keySet().stream()
                .filter(key -> !line.startsWith(key.replace(' ', '=') + "="))
                .forEach(wanted::remove);
        return values.entrySet().containsAll(wanted.entrySet())
                && alone.overlays.stream().allMatch(this::hasLoaded);
    }

    private boolean hasLoaded(Overlay wanted) {
        return overlays.stream()
                .anyMatch(overlay -> overlay.sure
                        && overlay.name().equals(wanted.name())
                        && overlay.parameters.entrySet().containsAll(wanted.parameters.entrySet()));
    }

    boolean includes(String file) {
        return included.contains(file);
    }

    List<Overlay> overlays() {
        return overlays;
    }

    List<Setting> parameters() {
        return settings;
    }

    String value(String key, String usual) {
        return values.getOrDefault(key, usual);
    }

    /** The file that holds the kernel's options. */
    String cmdline() {
        String name = value("os_prefix", "") + value("cmdline", BootFolder.CMDLINE);
        if (name.contains(DOUBT)) {
            throw new BadInputException(
                    BootFolder.CONFIG
                            + ": cannot tell which file has the kernel's options; write cmdline= and os_prefix= in lower case, without spaces, under [all], [pi4] or [pi5]");
        }
        return name;
    }

    private void read(String file, boolean sureOfFile) {
        int number = 0;
        for (String typed : files.apply(file).lines().toList()) {
            number++;
            String line = BootFolder.bare(typed);
            Matcher include = INCLUDE.matcher(line);
            if (line.startsWith("[")) {
                filter(line.substring(1).split("]", 2)[0]);
            } else if (!otherBoard && !never && !line.startsWith("#")) {
                boolean sure = sureOfFile && !unsureBoard && !unsureFilter;
                if (include.matches()) {
                    include(include.group(1), sure && line.equals("include " + include.group(1)));
                } else if (line.contains("=")) {
                    set(line, sure, file + ":" + number);
                }
            }
        }
    }

    private void include(String file, boolean sure) {
        if (++includes > MOST_INCLUDES) {
            throw new BadInputException(
                    file + ": more than " + MOST_INCLUDES + " includes; does a file include itself?");
        }
        if (sure) {
            included.add(file);
        }
        read(file, sure);
    }

    /** A board's filter replaces the last board's; other kinds add up, until {@code [all]}. */
    private void filter(String typed) {
        String name = typed.strip().toLowerCase(Locale.ROOT);
        if (name.equals("all")) {
            // Spelt oddly it may lift nothing, which matters only if there was something to lift.
            unsureFilter = !typed.equals(name) && (otherBoard || unsureBoard || unsureFilter || never);
            otherBoard = false;
            unsureBoard = false;
            never = false;
        } else if (name.equals("none")) {
            never = true;
        } else if (MODEL.matcher(name).matches()) {
            otherBoard = !name.equals(EnumNames.of(board));
            unsureBoard = !typed.equals(name);
        } else {
            unsureFilter = true;
        }
    }

    private void set(String line, boolean sureOfPlace, String place) {
        String[] sides = line.split("#", 2)[0].replaceAll("\\s", "").split("=", 2);
        if (sides.length < 2) {
            return;
        }
        String key = sides[0].toLowerCase(Locale.ROOT);
        String value = FILE_NAMES.contains(key) ? sides[1] : sides[1].toLowerCase(Locale.ROOT);
        boolean sure = sureOfPlace && line.equals(key + "=" + value);
        switch (key) {
            case "dtparam", "device_tree_param" ->
                parameters(value).forEach((name, setting) -> {
                    overlayInScope.put(name, setting);
                    settings.add(new Setting(name, setting, place));
                    put("dtparam " + ALIASES.getOrDefault(name, name), setting, sure);
                });
            case "dtoverlay", "device_tree_overlay" -> {
                String[] parts = value.split("[,:]", 2);
                overlayInScope = parameters(parts.length > 1 ? parts[1] : "");
                overlays.add(new Overlay(parts[0], overlayInScope, place, sure));
            }
            case "gpio" -> gpio(value.split("=", 2), sure);
            default -> put(key, value, sure);
        }
        if (overlays.size() + settings.size() > MOST_OVERLAYS_AND_PARAMETERS) {
            throw new BadInputException(
                    place + ": more than " + MOST_OVERLAYS_AND_PARAMETERS + " overlays and parameters");
        }
    }

    private static Map<String, String> parameters(String list) {
        Map<String, String> parameters = new LinkedHashMap<>();
        for (String parameter : list.split(",", -1)) {
            String[] sides = parameter.split("=", 2);
            parameters.put(sides[0], sides.length == 1 ? "on" : plain(sides[1]));
        }
        parameters.remove("");
        return parameters;
    }

    /** One spelling for each of yes and no. */
    static String plain(String value) {
        return switch (value) {
            case "true", "yes", "y", "1" -> "on";
            case "false", "no", "n", "0" -> "off";
            default -> value;
        };
    }

    private void gpio(String[] sides, boolean sure) {
        for (String range : sides[0].split(",", -1)) {
            Matcher pins = PINS.matcher(range);
            if (sides.length == 2 && pins.matches()) {
                int last = Integer.parseInt(Objects.requireNonNullElse(pins.group(2), pins.group(1)));
                for (int pin = Integer.parseInt(pins.group(1)); pin <= last; pin++) {
                    for (String state : sides[1].split(",", -1)) {
                        String aspect = switch (state) {
                            case "dh", "dl" -> "level";
                            case "pu", "pd", "pn", "np" -> "pull";
                            default -> "function";
                        };
                        put("gpio " + pin + " " + aspect, state, sure);
                    }
                }
            }
        }
    }

    private void put(String key, String value, boolean sure) {
        values.put(key, sure || value.equals(values.get(key)) ? value : DOUBT);
    }
}
