package tiltbox.app.boot;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A board's device tree, to which parameters and overlays are applied as the Pi's firmware applies them. */
final class DeviceTree {
    private static final String HANDLE = "phandle";

    private final Node root;
    private final Map<String, Node> labels = new HashMap<>();
    private final Map<Integer, Node> handles = new HashMap<>();
    private int lastHandle;
    private boolean whole;

    DeviceTree(Node root) {
        this.root = root;
        enrol(root);
        root.propertiesOf("__symbols__").keySet().forEach(label -> export(root, label));
        labels.computeIfAbsent("gpio", root::add);
    }

    Node root() {
        return root;
    }

    Optional<Node> labelled(String label) {
        return Optional.ofNullable(labels.get(label));
    }

    Optional<Node> byHandle(int handle) {
        return Optional.ofNullable(handles.get(handle));
    }

    void set(String parameter, String value) {
        Parameter.set(root, parameter, value, handle -> byHandle(handle).orElseThrow());
    }

    /** Uses the overlay up. False if it builds on something that this tree lacks, so that its effect is only partly known. */
    boolean load(Node overlay, Map<String, String> parameters) {
        whole = true;
        renumber(overlay, lastHandle);
        enrol(overlay);
        overlay.propertiesOf("__fixups__").forEach((label, places) -> link(overlay, label, Node.strings(places)));
        overlay.propertiesOf("__exports__").keySet().forEach(label -> export(overlay, label));
        parameters.forEach((name, value) ->
                Parameter.set(overlay, name, value, handle -> byHandle(handle).orElseThrow()));
        // Fragments that change the overlay itself go first.
        for (boolean inward : new boolean[] {true, false}) {
            for (Node fragment : List.copyOf(overlay.children)) {
                fragment.child("__overlay__").ifPresent(body -> {
                    Node target = target(fragment);
                    if (target.isWithin(overlay) == inward) {
                        merge(body, target);
                        fragment.children.remove(body);
                    }
                });
            }
        }
        return whole;
    }

    private void enrol(Node file) {
        file.andBelow().filter(node -> node.properties.containsKey(HANDLE)).forEach(node -> {
            handles.put(node.cell(HANDLE, 0), node);
            lastHandle = Math.max(lastHandle, node.cell(HANDLE, 0));
        });
    }

    private void export(Node file, String label) {
        Node.strings(file.propertiesOf("__symbols__").getOrDefault(label, new byte[0])).stream()
                .flatMap(path -> file.find(path).stream())
                .forEach(node -> labels.put(label, node));
    }

    /** An overlay numbers its own nodes from 1, and lists the places that refer to them. */
    private static void renumber(Node overlay, int by) {
        overlay.child("__local_fixups__").ifPresent(places -> renumber(overlay, places, by));
        overlay.andBelow()
                .filter(node -> node.properties.containsKey(HANDLE))
                .forEach(node -> bytes(node, HANDLE).putInt(0, node.cell(HANDLE, 0) + by));
    }

    private static void renumber(Node node, Node places, int by) {
        for (String property : places.properties.keySet()) {
            ByteBuffer value = bytes(node, property);
            for (int offset : places.cells(property)) {
                value.putInt(offset, value.getInt(offset) + by);
            }
        }
        places.children.forEach(below -> renumber(node.child(below.name).orElseThrow(), below, by));
    }

    /** Each place is a path, a property and an offset. */
    private void link(Node overlay, String label, List<String> places) {
        Node node = labels.get(label);
        handles.put(++lastHandle, node == null ? standIn(label) : node);
        for (String place : places) {
            String[] parts = place.split(":", 3);
            bytes(overlay.find(parts[0]).orElseThrow(), parts[1]).putInt(Integer.parseInt(parts[2]), lastHandle);
        }
    }

    private Node target(Node fragment) {
        if (fragment.properties.containsKey("target")) {
            return byHandle(fragment.cell("target", 0)).orElseThrow();
        }
        String path = fragment.strings("target-path").getFirst();
        byte[] alias = root.propertiesOf("aliases").get(path);
        return root.find(alias == null ? path : Node.strings(alias).getFirst()).orElseGet(() -> standIn(path));
    }

    private Node standIn(String name) {
        whole = false;
        return root.add(name);
    }

    private void merge(Node from, Node into) {
        if (into.isWithin(from)) {
            throw new IllegalArgumentException("a fragment is its own target");
        }
        into.properties.putAll(from.properties);
        if (from.properties.containsKey(HANDLE)) {
            handles.put(from.cell(HANDLE, 0), into);
            labels.replaceAll((_, node) -> node.equals(from) ? into : node);
        }
        for (Node child : List.copyOf(from.children)) {
            merge(child, into.child(child.name).orElseGet(() -> into.add(child.name)));
        }
    }

    private static ByteBuffer bytes(Node node, String property) {
        return ByteBuffer.wrap(Objects.requireNonNull(node.properties.get(property)));
    }
}
