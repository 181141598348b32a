package tiltbox.hal.trace;

import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.FaultEffect;
import tiltbox.hal.io.Input;
import tiltbox.hal.text.Text;

/**
 * A fault as release 0.1.0 recorded it, with no effect. That release decided by the subject, so the subjects here are
 * its own, and must not follow a source that renames one.
 */
record RecordedFaultMigration(Fault.Kind kind, String subject, Text message) {
    Fault migrated() {
        return new Fault(kind, subject, message, effect());
    }

    private FaultEffect effect() {
        Input input = EnumNames.find(Input.class, subject);
        if (kind == Fault.Kind.STORE && "books".equals(subject)) {
            return new FaultEffect.BooksUnwritable();
        } else if (kind == Fault.Kind.STORE && "disk".equals(subject)) {
            return new FaultEffect.DiskStalled();
        } else if (kind == Fault.Kind.GPIO && "chip".equals(subject)) {
            return new FaultEffect.AllSwitchesUnread();
        } else if (kind == Fault.Kind.GPIO && input != null) {
            return new FaultEffect.SwitchUnread(input);
        } else if ((kind == Fault.Kind.SWITCH_STUCK || kind == Fault.Kind.COIN_STUCK) && input != null) {
            return new FaultEffect.SwitchStuck(input);
        }
        return kind == Fault.Kind.GAME ? new FaultEffect.GameFailed(subject) : new FaultEffect.None();
    }
}
