package tiltbox.core.menu.diagnosis;

import java.util.List;
import tiltbox.core.machine.Cabinet;
import tiltbox.core.menu.MenuRow;
import tiltbox.hal.io.Fault;
import tiltbox.hal.text.Text;

/** The present faults of the kinds that a test page would help to find. */
final class FaultRows {
    private FaultRows() {}

    static List<Fault> active(Cabinet cabinet, Fault.Kind... kinds) {
        return cabinet.faults().active().stream()
                .filter(fault -> List.of(kinds).contains(fault.kind()))
                .toList();
    }

    static List<MenuRow> of(Cabinet cabinet, Fault.Kind... kinds) {
        return active(cabinet, kinds).stream()
                .map(fault -> MenuRow.of(Text.of("tests.fault"), fault.message())
                        .figure(fault.subject())
                        .note(fault.kind().advice())
                        .mark(MenuRow.Mark.BAD))
                .toList();
    }
}
