package tiltbox.runtime;

import org.slf4j.LoggerFactory;
import tiltbox.core.machine.MachineOutputs;

/** Logs the exceptions that the cabinet survives. The logger is fetched late, since starting it slows every command. */
final class BugLog implements MachineOutputs.Bugs {
    @Override
    public void found(String game, RuntimeException bug) {
        LoggerFactory.getLogger(BugLog.class).error("a bug in {}", game, bug);
    }
}
