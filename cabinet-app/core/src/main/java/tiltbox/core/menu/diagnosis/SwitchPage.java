package tiltbox.core.menu.diagnosis;

import java.util.List;
import tiltbox.core.machine.CabinetSounds;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.readings.DeviceReadings;
import tiltbox.core.readings.SwitchLog;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.FaultEffect;
import tiltbox.hal.io.Input;
import tiltbox.hal.text.Text;

/** Every switch at once. No press does anything here, so the way out is {@code test}, or {@code b} held down. */
public final class SwitchPage implements GraphicalTestPage {
    private static final Text TITLE = Text.of("tests.switches");
    private static final int LEAVE_MILLIS = 2000;

    /** Longer than anyone holds a button to see it light. */
    private static final long SUSPECT_MICROS = 5_000_000;

    public enum State {
        OPEN,
        CLOSED,
        STUCK,
        /** Its line cannot be read. */
        DEAD
    }

    private final MenuMode menu;
    private final DeviceReadings readings;
    private Input latest = Input.TEST;
    private int closures;
    private boolean leaving;
    private int leavingMillis;

    SwitchPage(MenuMode menu) {
        this.menu = menu;
        readings = menu.cabinet().readings();
    }

    @Override
    public Text title() {
        return TITLE;
    }

    @Override
    public void shown() {
        menu.testCoins();
    }

    @Override
    public boolean testsButtons() {
        return true;
    }

    @Override
    public void input(long micros, Input input, boolean closed) {
        if (input == Input.B) {
            leaving = closed;
            leavingMillis = 0;
        }
    }

    @Override
    public void tick() {
        int counted = 0;
        for (int i = 0; i < Input.ALL.size(); i++) {
            Input input = Input.ALL.get(i);
            counted += readings.of(input).closures();
            latest = readings.of(input).lastEdge() > readings.of(latest).lastEdge() ? input : latest;
        }
        if (counted != closures) {
            closures = counted;
            if (!menu.cabinet().menuMended()) {
                menu.stayOpen();
            }
            // A beep lets one person test a switch from behind the cabinet.
            menu.cabinet().speaker().play(CabinetSounds.MOVE);
        }
        if (leaving && ++leavingMillis >= LEAVE_MILLIS) {
            menu.back();
        }
    }

    public State state(Input input) {
        SwitchLog log = readings.of(input);
        List<Fault> faults = menu.cabinet().faults().active();
        for (int i = 0; i < faults.size(); i++) {
            switch (faults.get(i).effect()) {
                case FaultEffect.AllSwitchesUnread _
                when readings.wiring().inputs().containsKey(input) -> {
                    return State.DEAD;
                }
                case FaultEffect.SwitchUnread(Input unread)
                when unread == input -> {
                    return State.DEAD;
                }
                case FaultEffect.SwitchStuck(Input stuck)
                when stuck == input -> {
                    return State.STUCK;
                }
                default -> {}
            }
        }
        if (!log.closed()) {
            return State.OPEN;
        }
        return input != Input.DOOR && log.width(menu.cabinet().micros()) > SUSPECT_MICROS ? State.STUCK : State.CLOSED;
    }

    /** The switch that moved last. */
    public Input latest() {
        return latest;
    }

    /** How far {@code b} has been held towards leaving, from 0 to 1. */
    public double leaving() {
        return leavingMillis / (double) LEAVE_MILLIS;
    }
}
