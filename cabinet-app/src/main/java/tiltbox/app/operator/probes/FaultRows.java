package tiltbox.app.operator.probes;

import java.util.List;
import tiltbox.app.machine.Cabinet;
import tiltbox.app.operator.Row;
import tiltbox.hal.io.Fault;

/** The present faults of the kinds that a test page would help to find. */
final class FaultRows {
    private FaultRows() {}

    static List<Fault> active(Cabinet cabinet, Fault.Kind... kinds) {
        return cabinet.faults().active().stream()
                .filter(fault -> List.of(kinds).contains(fault.kind()))
                .toList();
    }

    static List<Row> of(Cabinet cabinet, Fault.Kind... kinds) {
        return active(cabinet, kinds).stream()
                .map(fault -> Row.of("Fault", fault.message())
                        .value(fault.subject())
                        .note(fault.kind().advice())
                        .mark(Row.Mark.BAD))
                .toList();
    }
}
