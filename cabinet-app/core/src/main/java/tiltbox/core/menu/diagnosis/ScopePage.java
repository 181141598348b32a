package tiltbox.core.menu.diagnosis;

import java.util.List;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.tilt.CabinetMotion;
import tiltbox.games.Signal;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.SensorFound;
import tiltbox.hal.text.Text;

/** The motion that the games are given, which chip it comes from, and how level that chip sits. */
public final class ScopePage implements GraphicalTestPage {
    private static final Text TITLE = Text.of("tests.scope");
    private static final int SECONDS = 2;

    private final MenuMode menu;
    private final CabinetMotion motion;
    private final SignalHistory right = new SignalHistory(SECONDS);
    private final SignalHistory forward = new SignalHistory(SECONDS);
    private final SignalHistory up = new SignalHistory(SECONDS);
    private Text words = Text.NONE;
    private boolean faulty;
    private int millis;
    private long counted;
    private long hertz;

    ScopePage(MenuMode menu) {
        this.menu = menu;
        motion = menu.motion();
    }

    @Override
    public Text title() {
        return TITLE;
    }

    @Override
    public void shown() {
        describe();
    }

    @Override
    public void cabinetChanged() {
        describe();
    }

    private void describe() {
        List<Fault> faults = FaultRows.active(menu.cabinet(), Fault.Kind.SENSOR);
        SensorFound chip = menu.cabinet().readings().sensor();
        faulty = !faults.isEmpty();
        if (faulty) {
            words = faults.getFirst().message();
        } else if (chip != null) {
            words = chip.describe();
        } else {
            words = Text.of(motion.sensor().live() ? "tests.scope.unnamed" : "tests.scope.none");
        }
    }

    @Override
    public void press(Input input) {
        TestPages.shoveByStick(menu, input);
    }

    @Override
    public void tick() {
        right.add(motion.x() * Signal.MOTION_UNIT);
        forward.add(motion.y() * Signal.MOTION_UNIT);
        up.add(motion.z() * Signal.MOTION_UNIT);
        if (millis++ % 1000 == 0) {
            hertz = millis == 1 ? 0 : motion.sensor().samples() - counted;
            counted = motion.sensor().samples();
            describe();
        }
    }

    /** In m/s², with the gain. */
    public SignalHistory right() {
        return right;
    }

    public SignalHistory forward() {
        return forward;
    }

    public SignalHistory up() {
        return up;
    }

    /** Which chip it is, or what is wrong with it. */
    public Text words() {
        return words;
    }

    public boolean faulty() {
        return faulty;
    }

    /** The samples that came in the last whole second. */
    public long hertz() {
        return hertz;
    }
}
