package tiltbox.core.menu.diagnosis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.core.books.SettingChange;
import tiltbox.core.machine.Cabinet;
import tiltbox.core.machine.CabinetSounds;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.menu.MenuText;
import tiltbox.core.readings.SwitchLog;
import tiltbox.core.tilt.CabinetMotion;
import tiltbox.core.tilt.RealRingSettings;
import tiltbox.games.Signal;
import tiltbox.games.events.Event;
import tiltbox.hal.io.Input;
import tiltbox.hal.text.Text;
import tiltbox.physics.pinball.SimulatedBobs;
import tiltbox.physics.pinball.TiltBob;

/** The simulated bob as a game would run it, beside the real ring's contacts, and the fit of the one to the other. */
public final class BobPage implements GraphicalTestPage {
    private static final Text TITLE = Text.of("tests.bob");
    private static final int SECONDS = 8;

    /** A fit that is typically further out than this, as a share of the clearance, would mislead the player. */
    private static final double WORST_MISFIT = 0.15;

    private final MenuMode menu;
    private final Cabinet cabinet;
    private final SwitchLog ring;
    private final SignalHistory swing = new SignalHistory(SECONDS);
    private final SignalHistory realTouches = new SignalHistory(SECONDS);
    private final SignalHistory simulatedTouches = new SignalHistory(SECONDS);
    private SimulatedBobs bobs;
    private BobFit fit;
    private BobFit.@Nullable Best best;
    private double oneNudge;
    private boolean stored;
    private long lastEdge;
    private Text remark = Text.NONE;

    BobPage(MenuMode menu) {
        this.menu = menu;
        cabinet = menu.cabinet();
        ring = cabinet.readings().of(Input.TILT);
        lastEdge = ring.lastEdge();
        fit = new BobFit(cabinet.fitted());
        bobs = hang();
    }

    private SimulatedBobs hang() {
        var hung = new SimulatedBobs(
                RealRingSettings.bobMillimetres(cabinet.fitted(), cabinet.adjustments()),
                RealRingSettings.ringPercent(cabinet.fitted(), cabinet.adjustments()));
        oneNudge = hung.forecast().oneShove() / TiltBob.CLEARANCE;
        return hung;
    }

    @Override
    public Text title() {
        return TITLE;
    }

    @Override
    public void tick() {
        CabinetMotion motion = menu.motion();
        boolean touched = ring.lastEdge() != lastEdge;
        lastEdge = ring.lastEdge();
        boolean simulated = bobs.step(motion.x() * Signal.MOTION_UNIT, motion.y() * Signal.MOTION_UNIT, touched);
        swing.add(bobs.free().offset() / TiltBob.CLEARANCE);
        realTouches.add(touched || ring.closed() ? 1 : 0);
        simulatedTouches.add(simulated ? 1 : 0);
        if (fits() && fit.step(motion.sensor().x(), motion.sensor().y(), touched)) {
            menu.stayOpen();
            cabinet.speaker().play(CabinetSounds.ACCEPT);
            BobFit.Best found = fit.best();
            best = found != null && found.misfit() <= WORST_MISFIT ? found : null;
            remark = found == null
                    ? Text.NONE
                    : best == null
                            ? Text.of("tests.bob.disagree")
                            : Text.of(
                                    "tests.bob.found",
                                    RealRingSettings.slid(cabinet.fitted(), found.plumb()),
                                    MenuText.tenths(found.clearance() * 10 * TiltBob.CLEARANCE));
        }
    }

    @Override
    public void press(Input input) {
        if (input == Input.A && best != null) {
            store(best);
        } else if (input == Input.START) {
            startAgain(Text.NONE);
        } else {
            TestPages.shoveByStick(menu, input);
        }
    }

    private void store(BobFit.Best found) {
        best = null;
        menu.write(
                List.of(
                        new SettingChange(RealRingSettings.PLUMB.key(), "" + found.plumb()),
                        new SettingChange(RealRingSettings.CLEARANCE.key(), "" + found.clearance())),
                () -> {
                    menu.announce(
                            new Event("bob-fitted").with("plumb", found.plumb()).with("ring", found.clearance()));
                    cabinet.speaker().play(CabinetSounds.ACCEPT);
                    stored = true;
                    startAgain(Text.of("tests.bob.stored"));
                });
    }

    private void startAgain(Text why) {
        fit = new BobFit(cabinet.fitted());
        best = null;
        bobs = hang();
        remark = why;
    }

    /** Whether there is a real ring to fit to, and a sensor to fit with. */
    public boolean fits() {
        return bobs.besideRealRing() && cabinet.sensed();
    }

    /** Whether its figures are the real bob's: it has been fitted, and has not been wrong since. */
    public boolean fitted() {
        return fits() && bobs.advises() && (stored || !RealRingSettings.isStandard(cabinet.adjustments()));
    }

    public SimulatedBobs bobs() {
        return bobs;
    }

    /** How far out a bob with no ring would be, as a share of the ring's clearance. */
    public SignalHistory swing() {
        return swing;
    }

    public SignalHistory realTouches() {
        return realTouches;
    }

    public SignalHistory simulatedTouches() {
        return simulatedTouches;
    }

    /** How far towards the ring one standard nudge sends the bob. The game is made for a half. */
    public double oneNudge() {
        return oneNudge;
    }

    /** What the operator should do next. */
    public String adviceKey() {
        if (!bobs.besideRealRing()) {
            return "tests.bob.no_ring";
        } else if (!cabinet.sensed()) {
            return "tests.bob.no_sensor";
        } else if (fit.secondsToSettle() > 0) {
            return "tests.bob.settling";
        }
        return fit.touches() == 0 ? "tests.bob.shove" : "tests.bob.rock";
    }

    /** About the fit; usually empty. */
    public Text remark() {
        return remark;
    }

    public int touches() {
        return fit.touches();
    }

    public static int touchesNeeded() {
        return BobFit.TOUCHES_NEEDED;
    }

    public int secondsToSettle() {
        return fit.secondsToSettle();
    }

    /** Whether {@code a} would store a fit. */
    public boolean found() {
        return best != null;
    }
}
