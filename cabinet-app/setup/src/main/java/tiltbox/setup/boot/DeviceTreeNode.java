package tiltbox.setup.boot;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node of a device tree, which describes a board's hardware to Linux. */
final class DeviceTreeNode {
    private static final int MAGIC = 0xD00DFEED;
    private static final int BEGIN_NODE = 1;
    private static final int END_NODE = 2;
    private static final int PROPERTY = 3;
    private static final int NOTHING = 4;

    /** The kernel's own limit. */
    private static final int DEEPEST = 64;

    final Map<String, byte[]> properties = new LinkedHashMap<>();
    final List<DeviceTreeNode> children = new ArrayList<>();
    private final @Nullable DeviceTreeNode parent;
    String name;

    DeviceTreeNode(@Nullable DeviceTreeNode parent, String name) {
        this.parent = parent;
        this.name = name;
    }

    /** Reads the flattened form of the Devicetree Specification. A damaged file gives a {@code RuntimeException}. */
    static DeviceTreeNode read(byte[] file) {
        ByteBuffer header = ByteBuffer.wrap(file);
        ByteBuffer tokens = ByteBuffer.wrap(file).position(header.getInt(8));
        if (header.getInt(0) != MAGIC || header.getInt(4) > file.length || tokens.getInt() != BEGIN_NODE) {
            throw new IllegalArgumentException("not a device tree");
        }
        var root = new DeviceTreeNode(null, string(tokens));
        root.read(tokens, header.getInt(12), 0);
        return root;
    }

    private void read(ByteBuffer tokens, int names, int depth) {
        while (depth < DEEPEST) {
            switch (tokens.position((tokens.position() + 3) & ~3).getInt()) {
                case BEGIN_NODE -> add(string(tokens)).read(tokens, names, depth + 1);
                case PROPERTY -> {
                    int length = tokens.getInt();
                    String key = string(tokens.duplicate().position(names + tokens.getInt()));
                    byte[] value =
                            new byte[tokens.slice(tokens.position(), length).remaining()];
                    tokens.get(value);
                    properties.put(key, value);
                }
                case END_NODE -> {
                    return;
                }
                case NOTHING -> {}
                default -> throw new IllegalArgumentException("not a device tree");
            }
        }
        throw new IllegalArgumentException("nested too deeply");
    }

    /** Takes the text up to a zero, and the zero. */
    static String string(ByteBuffer bytes) {
        var text = new StringBuilder();
        for (byte next = bytes.get(); next != 0; next = bytes.get()) {
            text.append((char) (next & 0xff));
        }
        return text.toString();
    }

    DeviceTreeNode add(String childName) {
        var child = new DeviceTreeNode(this, childName);
        children.add(child);
        return child;
    }

    Optional<DeviceTreeNode> child(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).findFirst();
    }

    /** The properties of a child, or none if it is absent. */
    Map<String, byte[]> propertiesOf(String childName) {
        return child(childName).map(child -> child.properties).orElse(Map.of());
    }

    /** A step of the path may leave out its address. */
    Optional<DeviceTreeNode> find(String path) {
        Optional<DeviceTreeNode> found = Optional.of(this);
        for (String step : path.split("/", -1)) {
            if (!step.isEmpty()) {
                found = found.flatMap(node -> node.child(step)
                        .or(() -> node.children.stream()
                                .filter(child -> child.name.startsWith(step + "@"))
                                .findFirst()));
            }
        }
        return found;
    }

    Stream<DeviceTreeNode> andBelow() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(DeviceTreeNode::andBelow));
    }

    boolean isWithin(DeviceTreeNode other) {
        return equals(other) || (parent != null && parent.isWithin(other));
    }

    boolean isEnabled() {
        return strings("status").stream().allMatch(status -> status.startsWith("ok"))
                && (parent == null || parent.isEnabled());
    }

    /** A property as 32-bit numbers; none if it is absent. */
    int[] cells(String property) {
        byte[] value = properties.getOrDefault(property, new byte[0]);
        int[] cells = new int[value.length / Integer.BYTES];
        ByteBuffer.wrap(value).asIntBuffer().get(cells);
        return cells;
    }

    int cell(String property, int ifAbsent) {
        int[] cells = cells(property);
        return cells.length == 0 ? ifAbsent : cells[0];
    }

    List<String> strings(String property) {
        return strings(properties.getOrDefault(property, new byte[0]));
    }

    static List<String> strings(byte[] value) {
        return Stream.of(new String(value, StandardCharsets.ISO_8859_1).split("\0"))
                .filter(text -> !text.isEmpty())
                .toList();
    }
}
