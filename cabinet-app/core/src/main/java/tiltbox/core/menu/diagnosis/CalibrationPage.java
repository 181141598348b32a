package tiltbox.core.menu.diagnosis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.core.books.SettingChange;
import tiltbox.core.machine.CabinetSounds;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.tilt.CabinetMotion;
import tiltbox.core.tilt.SensedMotion;
import tiltbox.core.tilt.SensorSide;
import tiltbox.games.events.Event;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.Input;
import tiltbox.hal.text.Text;

/**
 * Learns how the sensor is mounted and how hard a nudge is on this cabinet. Gravity gives the way up; two shoves to the
 * right and two forward give the turn and the gain. Nothing changes until the operator keeps the result.
 */
public final class CalibrationPage implements GraphicalTestPage {
    public static final int SHOVES = 4;

    private static final Text TITLE = Text.of("tests.calibration");

    /** The filter needs half a second of stillness to learn its zero. */
    private static final int STILL_MILLIS = 700;

    /** In degrees: how far a shove may stray from what the first implied, and how near a right angle counts as one. */
    private static final double ASTRAY = 40;

    private static final double SQUARE = 12;
    private static final int LEAST_GAIN = 5;

    public enum Step {
        NO_SENSOR,
        SETTLE,
        SHOVE,
        FEEL,
        RESULT,
        STORING
    }

    /** The adjustments that it would store. */
    public record Learnt(SensorSide tip, int turn, int gain) {}

    private final MenuMode menu;
    private final SensedMotion sensor;
    private final List<CalibrationShove> pushes = new ArrayList<>();
    private Step step = Step.NO_SENSOR;
    private SensorSide tip;
    private CalibrationShove push = new CalibrationShove();
    private int stillMillis;
    private Text remark = Text.NONE;
    private @Nullable Learnt learnt;

    CalibrationPage(MenuMode menu) {
        this.menu = menu;
        sensor = menu.motion().sensor();
        tip = sensor.tip();
    }

    @Override
    public Text title() {
        return TITLE;
    }

    @Override
    public void tick() {
        if (learnt != null) {
            return;
        } else if (!sensor.live() || sensor.tip() != tip) {
            tip = sensor.tip();
            pushes.clear();
            step = Step.NO_SENSOR;
            return;
        }
        switch (step) {
            case NO_SENSOR -> settle();
            case SETTLE -> {
                stillMillis = sensor.moving() ? 0 : stillMillis + 1;
                if (stillMillis >= STILL_MILLIS) {
                    step = Step.SHOVE;
                    menu.cabinet().speaker().play(CabinetSounds.MOVE);
                }
            }
            case SHOVE, FEEL -> {
                if (step == Step.FEEL || sensor.moving()) {
                    step = Step.FEEL;
                    if (push.add(sensor.x(), sensor.y())) {
                        judge();
                    }
                }
            }
            case RESULT, STORING -> {}
        }
    }

    private void settle() {
        step = Step.SETTLE;
        stillMillis = 0;
        push = new CalibrationShove();
    }

    private void judge() {
        if (100 * push.gain() > CabinetMotion.MOST_GAIN) {
            remark = Text.of("tests.calibration.too_gentle");
        } else if (!pushes.isEmpty() && Math.abs(stray(push, pushes.size())) > ASTRAY) {
            // Either may have been the wrong one.
            remark = Text.of("tests.calibration.astray");
            pushes.clear();
        } else {
            remark = Text.NONE;
            pushes.add(push);
            menu.stayOpen();
        }
        menu.cabinet().speaker().play(remark.isEmpty() ? CabinetSounds.ACCEPT : CabinetSounds.REFUSE);
        settle();
        if (pushes.size() == SHOVES) {
            learnt = new Learnt(tip, turn(), gain());
            step = Step.RESULT;
        }
    }

    /** How far the shove with this number went from where the first says that it should, in degrees. */
    private double stray(CalibrationShove some, int number) {
        return Math.IEEEremainder(
                some.degrees()
                        - (isForward(number) ? 90 : 0)
                        - pushes.getFirst().degrees(),
                360);
    }

    private static boolean isForward(int number) {
        return number >= SHOVES / 2;
    }

    /** A board turned anticlockwise sees the player's right clockwise of its own. Most boards are screwed on square. */
    private int turn() {
        double right = pushes.getFirst().degrees();
        for (int number = 0; number < SHOVES; number++) {
            right += stray(pushes.get(number), number) / SHOVES;
        }
        double offSquare = Math.IEEEremainder(right, 90);
        return Math.floorMod(Math.round(Math.abs(offSquare) <= SQUARE ? offSquare - right : -right), 360);
    }

    private int gain() {
        double[] gains =
                pushes.stream().mapToDouble(CalibrationShove::gain).sorted().toArray();
        int percent = Math.max(LEAST_GAIN, (int) Math.round(50 * (gains[SHOVES / 2 - 1] + gains[SHOVES / 2])));
        while (percent > LEAST_GAIN && !menu.cabinet().fitted().has(Input.SLAM) && nearsSlamAt(percent)) {
            percent -= Math.max(1, percent / 50);
            remark = Text.of("tests.calibration.held_down");
        }
        return percent;
    }

    private boolean nearsSlamAt(int percent) {
        return pushes.stream().filter(some -> some.nearsSlamAt(percent / 100.0)).count() > SHOVES / 2;
    }

    @Override
    public void press(Input input) {
        if (input != Input.A && input != Input.START) {
            return;
        }
        if (step == Step.NO_SENSOR) {
            menu.back();
        } else if (step == Step.RESULT && learnt != null) {
            step = Step.STORING;
            store(learnt);
        }
    }

    private void store(Learnt result) {
        menu.write(
                List.of(
                        new SettingChange(CabinetMotion.TIP.key(), EnumNames.of(result.tip)),
                        new SettingChange(CabinetMotion.TURN.key(), "" + result.turn),
                        new SettingChange(CabinetMotion.GAIN.key(), "" + result.gain)),
                () -> {
                    menu.announce(new Event("calibrated")
                            .with("tip", EnumNames.of(result.tip))
                            .with("turn", result.turn)
                            .with("gain", result.gain));
                    if (menu.page() == this) {
                        menu.cabinet().speaker().play(CabinetSounds.ACCEPT);
                        menu.back();
                    }
                });
    }

    public Step step() {
        return step;
    }

    /** How many shoves have been taken. */
    public int taken() {
        return pushes.size();
    }

    /** Whether the next shove is away from the player, and not to the right. */
    public boolean forward() {
        return isForward(pushes.size());
    }

    /** About the last shove or the result; usually empty. */
    public Text remark() {
        return remark;
    }

    /** Null until the last shove. */
    public @Nullable Learnt learnt() {
        return learnt;
    }
}
