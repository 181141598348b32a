package tiltbox.setup.boot;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A board's device tree, to which parameters and overlays are applied as the Pi's firmware applies them. */
final class DeviceTree {
    private static final String HANDLE = "phandle";

    private final DeviceTreeNode root;
    private final Map<String, DeviceTreeNode> labels = new HashMap<>();
    private final Map<Integer, DeviceTreeNode> handles = new HashMap<>();
    private int lastHandle;
    private boolean whole;

    DeviceTree(DeviceTreeNode root) {
        this.root = root;
        enrol(root);
        root.propertiesOf("__symbols__").keySet().forEach(label -> export(root, label));
        labels.computeIfAbsent("gpio", root::add);
    }

    DeviceTreeNode root() {
        return root;
    }

    Optional<DeviceTreeNode> labelled(String label) {
        return Optional.ofNullable(labels.get(label));
    }

    Optional<DeviceTreeNode> byHandle(int handle) {
        return Optional.ofNullable(handles.get(handle));
    }

    void set(String parameter, String value) {
        OverlayParameter.set(root, parameter, value, handle -> byHandle(handle).orElseThrow());
    }

    /** Uses the overlay up. False if it builds on something that this tree lacks, so that its effect is only partly known. */
    boolean load(DeviceTreeNode overlay, Map<String, String> parameters) {
        whole = true;
        renumber(overlay, lastHandle);
        enrol(overlay);
        overlay.propertiesOf("__fixups__")
                .forEach((label, places) -> link(overlay, label, DeviceTreeNode.strings(places)));
        overlay.propertiesOf("__exports__").keySet().forEach(label -> export(overlay, label));
        parameters.forEach((name, value) -> OverlayParameter.set(
                overlay, name, value, handle -> byHandle(handle).orElseThrow()));
        // Fragments that change the overlay itself go first.
        for (boolean inward : new boolean[] {true, false}) {
            for (DeviceTreeNode fragment : List.copyOf(overlay.children)) {
                fragment.child("__overlay__").ifPresent(body -> {
                    DeviceTreeNode target = target(fragment);
                    if (target.isWithin(overlay) == inward) {
                        merge(body, target);
                        fragment.children.remove(body);
                    }
                });
            }
        }
        return whole;
    }

    private void enrol(DeviceTreeNode file) {
        file.andBelow().filter(node -> node.properties.containsKey(HANDLE)).forEach(node -> {
            handles.put(node.cell(HANDLE, 0), node);
            lastHandle = Math.max(lastHandle, node.cell(HANDLE, 0));
        });
    }

    private void export(DeviceTreeNode file, String label) {
        DeviceTreeNode.strings(file.propertiesOf("__symbols__").getOrDefault(label, new byte[0])).stream()
                .flatMap(path -> file.find(path).stream())
                .forEach(node -> labels.put(label, node));
    }

    /** An overlay numbers its own nodes from 1, and lists the places that refer to them. */
    private static void renumber(DeviceTreeNode overlay, int by) {
        overlay.child("__local_fixups__").ifPresent(places -> renumber(overlay, places, by));
        overlay.andBelow()
                .filter(node -> node.properties.containsKey(HANDLE))
                .forEach(node -> bytes(node, HANDLE).putInt(0, node.cell(HANDLE, 0) + by));
    }

    private static void renumber(DeviceTreeNode node, DeviceTreeNode places, int by) {
        for (String property : places.properties.keySet()) {
            ByteBuffer value = bytes(node, property);
            for (int offset : places.cells(property)) {
                value.putInt(offset, value.getInt(offset) + by);
            }
        }
        places.children.forEach(below -> renumber(node.child(below.name).orElseThrow(), below, by));
    }

    /** Each place is a path, a property and an offset. */
    private void link(DeviceTreeNode overlay, String label, List<String> places) {
        DeviceTreeNode node = labels.get(label);
        handles.put(++lastHandle, node == null ? standIn(label) : node);
        for (String place : places) {
            String[] parts = place.split(":", 3);
            bytes(overlay.find(parts[0]).orElseThrow(), parts[1]).putInt(Integer.parseInt(parts[2]), lastHandle);
        }
    }

    private DeviceTreeNode target(DeviceTreeNode fragment) {
        if (fragment.properties.containsKey("target")) {
            return byHandle(fragment.cell("target", 0)).orElseThrow();
        }
        String path = fragment.strings("target-path").getFirst();
        byte[] alias = root.propertiesOf("aliases").get(path);
        return root.find(alias == null ? path : DeviceTreeNode.strings(alias).getFirst())
                .orElseGet(() -> standIn(path));
    }

    private DeviceTreeNode standIn(String name) {
        whole = false;
        return root.add(name);
    }

    private void merge(DeviceTreeNode from, DeviceTreeNode into) {
        if (into.isWithin(from)) {
            throw new IllegalArgumentException("a fragment is its own target");
        }
        into.properties.putAll(from.properties);
        if (from.properties.containsKey(HANDLE)) {
            handles.put(from.cell(HANDLE, 0), into);
            labels.replaceAll((_, node) -> node.equals(from) ? into : node);
        }
        for (DeviceTreeNode child : List.copyOf(from.children)) {
            merge(child, into.child(child.name).orElseGet(() -> into.add(child.name)));
        }
    }

    private static ByteBuffer bytes(DeviceTreeNode node, String property) {
        return ByteBuffer.wrap(Objects.requireNonNull(node.properties.get(property)));
    }
}
