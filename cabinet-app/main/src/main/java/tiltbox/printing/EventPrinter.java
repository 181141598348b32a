package tiltbox.printing;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import tiltbox.core.machine.MachineOutputs;
import tiltbox.games.events.Event;

/** Prints each event as one line of JSON, at once. */
public record EventPrinter(PrintWriter out) implements MachineOutputs.Listener {
    @Override
    public void heard(long micros, Event event) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("t", micros / 1000);
        fields.put("event", event.name());
        fields.putAll(event.fields());
        out.println(JsonText.of(fields));
        out.flush();
    }
}
