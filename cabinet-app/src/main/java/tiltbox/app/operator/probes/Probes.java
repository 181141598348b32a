package tiltbox.app.operator.probes;

import java.util.List;
import tiltbox.app.machine.Cabinet;
import tiltbox.app.machine.MenuPage;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Row;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Fault.Kind;
import tiltbox.hal.io.Input;

/** The way in to the test pages. */
public final class Probes {
    private Probes() {}

    public static MenuPage tests(Operator operator) {
        return ListPage.of(operator, "Tests", () -> rows(operator));
    }

    /** It goes back by itself once it has stored what it learnt. */
    public static MenuPage calibration(Operator operator) {
        return new Calibration(operator);
    }

    private static List<Row> rows(Operator operator) {
        Cabinet cabinet = operator.cabinet();
        return List.of(
                row(
                                cabinet,
                                "Switches",
                                "Every switch live, with its pin, count, bounce and last width.",
                                Kind.SWITCH_STUCK,
                                Kind.COIN_STUCK,
                                Kind.GPIO)
                        .opens(operator, SwitchPage::new),
                row(cabinet, "Outputs", "Works the start lamp, the lockout, the meter and the knocker.")
                        .opens(operator, OutputPage::new),
                row(
                                cabinet,
                                "Coin mech",
                                "Takes coins without selling credits, and shows what the acceptor says.",
                                Kind.COIN_MECH,
                                Kind.COIN_STUCK)
                        .opens(operator, MechPage::new),
                row(
                                cabinet,
                                "Accelerometer",
                                "The cabinet's motion as the games feel it, and a spirit level.",
                                Kind.SENSOR)
                        .opens(operator, ScopePage::new),
                row(
                                cabinet,
                                "Calibrate nudge",
                                "Learns from four shoves how the sensor is mounted, and how hard a nudge is.")
                        .opens(operator, Probes::calibration),
                row(
                                cabinet,
                                "Tilt bob",
                                "The simulated bob beside the real ring, to set the plumb and fit one to the other.")
                        .opens(operator, BobPage::new),
                row(
                                cabinet,
                                "Display",
                                "Patterns for the monitor's size, shape, colour and brightness.",
                                Kind.DISPLAY,
                                Kind.GPU)
                        .opens(operator, PatternPage::new),
                row(cabinet, "Sound", "Tones and noise for the amplifier and the loudspeaker.", Kind.SOUND)
                        .opens(operator, SoundPage::new),
                row(cabinet, "Frame time", "How long frames take here, and how soon a press reaches the screen.")
                        .opens(operator, TimingPage::new),
                row(cabinet, "Computer", "Temperature, supply, disk and version.", Kind.POWER, Kind.HEAT, Kind.STORE)
                        .opens(operator, ComputerPage::new));
    }

    /** It is marked while there is a fault that its page would help to find. */
    private static Row row(Cabinet cabinet, String label, String help, Kind... kinds) {
        List<Fault> faults = FaultRows.active(cabinet, kinds);
        Row row = Row.of(label, help);
        return faults.isEmpty()
                ? row
                : row.value("Fault").mark(Row.Mark.BAD).note(faults.getFirst().message());
    }

    /** Lets the stick shove the simulated cabinet where there is no sensor, as in a game. */
    static void shoveByStick(Operator operator, Input input) {
        if (!operator.cabinet().sensed()) {
            operator.motion().stick().shove(input);
        }
    }
}
