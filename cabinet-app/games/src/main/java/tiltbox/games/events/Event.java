package tiltbox.games.events;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Something that scripts may want to know of. The machine adds the time. */
public final class Event {
    private final String name;
    private final Map<String, Object> fields = new LinkedHashMap<>();

    public Event(String name) {
        this.name = name;
    }

    /** Adds a field: a string, a number, a boolean or a list of those. */
    public Event with(String field, Object value) {
        fields.put(field, value);
        return this;
    }

    public String name() {
        return name;
    }

    public Map<String, Object> fields() {
        return Collections.unmodifiableMap(fields);
    }

    @Override
    public String toString() {
        return name + fields;
    }
}
