package tiltbox.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

/**
 * What a command printed, as rows of named values. A later release may add fields, and rows of a kind that the release
 * had no word for. Any other difference is a loss or a change.
 */
record Printout(ArrayNode rows) {
    private static final JsonMapper JSON = JsonMapper.shared();

    /** The fields that say what kind of row it is, and their released values. */
    private static final Map<String, List<String>> KINDS = Stream.of("event", "code", "audit", "kind", "game")
            .collect(Collectors.toMap(field -> field, Released::words));

    /** A row for each line. */
    static Printout json(String text) {
        return new Printout(
                JSON.createArrayNode().addAll(text.lines().map(JSON::readTree).toList()));
    }

    static Printout csv(String text) {
        List<JsonNode> rows = new CsvMapper()
                .readerFor(JsonNode.class)
                .with(CsvSchema.emptySchema().withHeader())
                .<JsonNode>readValues(text.replace("\uFEFF", ""))
                .readAll();
        return new Printout(JSON.createArrayNode().addAll(rows));
    }

    /** An indented table under a title, with two or more spaces between its columns. */
    static Printout table(String text) {
        List<String[]> lines = text.lines()
                .filter(line -> line.startsWith("  "))
                .map(line -> line.strip().split(" {2,}", -1))
                .toList();
        String[] headings = lines.getFirst();
        ArrayNode rows = JSON.createArrayNode();
        for (String[] cells : lines.subList(1, lines.size())) {
            ObjectNode row = rows.addObject();
            for (int i = 0; i < Math.min(cells.length, headings.length); i++) {
                row.put(headings[i], cells[i]);
            }
            row.put("remark", cells.length > headings.length ? cells[cells.length - 1] : "");
        }
        return new Printout(rows);
    }

    /** Leaves out, at any depth, fields that were never stored, such as the time of the command itself. */
    Printout without(String... fields) {
        ArrayNode copy = rows.deepCopy();
        for (String field : fields) {
            copy.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field));
        }
        return new Printout(copy);
    }

    /** The rows that have these values in a field, in this order. */
    Printout picked(String field, List<String> values) {
        ArrayNode picked = JSON.createArrayNode();
        for (String value : values) {
            rows.valueStream()
                    .filter(row -> row.path(field).asString().equals(value))
                    .forEach(picked::add);
        }
        return new Printout(picked);
    }

    void assertKeeps(Printout released) {
        assertThat(released.rows).as("what the release printed").isNotEmpty();
        assertKeeps("row", rows, released.rows);
    }

    private static void assertKeeps(String place, JsonNode now, JsonNode then) {
        if (then.isObject() && now.isObject()) {
            then.forEachEntry((field, value) -> assertKeeps(place + "." + field, now.path(field), value));
        } else if (then.isArray() && now.isArray()) {
            List<JsonNode> known = now.valueStream().filter(row -> !isNew(row)).toList();
            for (int i = 0; i < Math.min(known.size(), then.size()); i++) {
                assertKeeps("%s[%d: %.200s]".formatted(place, i, then.get(i)), known.get(i), then.get(i));
            }
            assertThat(known).as(place).hasSize(then.size());
        } else {
            assertThat(now.toString()).as(place).isEqualTo(then.toString());
        }
    }

    private static boolean isNew(JsonNode row) {
        return KINDS.entrySet().stream()
                .anyMatch(kind -> row.has(kind.getKey())
                        && !kind.getValue().contains(row.get(kind.getKey()).asString()));
    }
}
