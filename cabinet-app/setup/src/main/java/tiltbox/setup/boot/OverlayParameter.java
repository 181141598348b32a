package tiltbox.setup.boot;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives one parameter of a device tree or an overlay its value, as the Pi's firmware does. The file declares each under
 * {@code __overrides__}, as pairs of a node and what to do to it.
 */
final class OverlayParameter {
    /** A property, a mark for its type, an offset, and then a fixed value after = or a table after a brace. */
    private static final Pattern TARGET = Pattern.compile("([^.;:#?!\\[{=]*)([.;:#?!\\[]?)(\\d{0,4})([={]?)(.*)");

    private static final Pattern SWITCH = Pattern.compile("([-+=!])(\\d+)");
    private static final Pattern ENTRY = Pattern.compile("\\G([^=,}]*)(?:=('[^']*'|[^,}]*))?(,|}|$)");

    private final ByteBuffer declaration;
    private final String given;

    private OverlayParameter(byte[] declaration, String given) {
        this.declaration = ByteBuffer.wrap(declaration);
        this.given = given;
    }

    /** Does nothing if the file has no such parameter. */
    static void set(DeviceTreeNode file, String name, String value, IntFunction<DeviceTreeNode> byHandle) {
        file.propertiesOf("__overrides__").forEach((declared, declaration) -> {
            if (declared.equalsIgnoreCase(name)) {
                new OverlayParameter(declaration, value).apply(file, byHandle);
            }
        });
    }

    private void apply(DeviceTreeNode file, IntFunction<DeviceTreeNode> byHandle) {
        while (declaration.hasRemaining()) {
            int handle = declaration.getInt();
            String action = DeviceTreeNode.string(declaration);
            if (handle == 0) {
                switchFragments(file, action);
            } else {
                change(byHandle.apply(handle), action);
            }
        }
    }

    private void switchFragments(DeviceTreeNode file, String switches) {
        SWITCH.matcher(switches).results().forEach(each -> {
            boolean on = switch (each.group(1)) {
                case "+" -> true;
                case "-" -> false;
                case "=" -> number(given) != 0;
                default -> number(given) == 0;
            };
            file.children.stream()
                    .filter(fragment -> fragment.name.matches("fragment[@-]" + each.group(2)))
                    .flatMap(fragment -> fragment.children.stream())
                    .forEach(body -> body.name = on ? "__overlay__" : "__dormant__");
        });
    }

    private void change(DeviceTreeNode node, String action) {
        Matcher target = TARGET.matcher(action);
        if (!target.matches()) {
            throw new IllegalArgumentException(action);
        }
        String property = target.group(1);
        String type = target.group(2);
        String value = switch (target.group(4)) {
            case "=" -> fixed(target.group(5), type);
            case "{" -> lookUp(target.group(5));
            default -> given;
        };
        switch (type) {
            case "" -> setText(node, property, value);
            case ":" -> setCell(node, property, Integer.parseInt("0" + target.group(3)), number(value));
            case "?", "!" -> {
                if ((number(value) != 0) == type.equals("?")) {
                    node.properties.put(property, new byte[0]);
                } else {
                    node.properties.remove(property);
                }
            }
            default -> {} // no pin is given in bytes, or in numbers of another width
        }
    }

    /** A value that is not in the action's own text follows it. */
    private String fixed(String written, String type) {
        if (!written.isEmpty() || type.equals("[") || !declaration.hasRemaining()) {
            return written;
        }
        return type.isEmpty() ? DeviceTreeNode.string(declaration) : Integer.toString(declaration.getInt());
    }

    /** The table's text is broken off wherever a value is a cell. An empty key is for any value not listed. */
    private String lookUp(String first) {
        Map<String, String> table = new HashMap<>();
        Matcher entry = ENTRY.matcher(first);
        while (entry.find()) {
            String written = entry.group(2);
            boolean broken = entry.group(3).isEmpty();
            boolean closed = entry.group(3).equals("}");
            String key = FirmwareSettings.plain(entry.group(1).toLowerCase(Locale.ROOT));
            if (broken && "".equals(written)) {
                table.putIfAbsent(key, Integer.toString(declaration.getInt()));
            } else if (written != null || !key.isEmpty() || !(closed || broken)) {
                table.putIfAbsent(key, written == null ? given : written.replace("'", ""));
            }
            if (closed || (broken && !declaration.hasRemaining())) {
                break;
            } else if (broken) {
                entry.reset(DeviceTreeNode.string(declaration));
            }
        }
        String found = table.getOrDefault(given, table.get(""));
        if (found == null) {
            throw new IllegalArgumentException(given);
        }
        return found;
    }

    private static void setText(DeviceTreeNode node, String property, String value) {
        String text = !property.equals("status")
                ? value
                : switch (FirmwareSettings.plain(value)) {
                    case "on", "enable" -> "okay";
                    case "off" -> "disabled";
                    default -> value;
                };
        if (property.equals("name")) {
            node.name = text;
        } else {
            node.properties.put(property, (text + "\0").getBytes(StandardCharsets.ISO_8859_1));
        }
    }

    private static void setCell(DeviceTreeNode node, String property, int offset, int value) {
        byte[] old = node.properties.getOrDefault(property, new byte[0]);
        byte[] bytes = Arrays.copyOf(old, Math.max(old.length, offset + Integer.BYTES));
        node.properties.put(
                property, ByteBuffer.wrap(bytes).putInt(offset, value).array());
        if (property.equals("reg") && offset == 0) {
            // This is what lets one overlay be loaded twice.
            node.name = node.name.replaceFirst("@.*", "@" + Integer.toHexString(value));
        }
    }

    /** In decimal, hexadecimal or octal, as C writes them, or one of the firmware's words. */
    static int number(String value) {
        return switch (FirmwareSettings.plain(value)) {
            case "off", "" -> 0;
            case "on", "down" -> 1;
            case "up" -> 2;
            default -> Long.decode(value).intValue();
        };
    }
}
