package tiltbox.core.menu.diagnosis;

import java.util.List;
import tiltbox.core.machine.Cabinet;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.MenuPage;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuRow;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Fault.Kind;
import tiltbox.hal.io.Input;

/** The way in to the test pages. */
public final class TestPages {
    private TestPages() {}

    public static MenuPage tests(MenuMode menu) {
        return ListPage.of(menu, "Tests", () -> rows(menu));
    }

    /** It goes back by itself once it has stored what it learnt. */
    public static MenuPage calibration(MenuMode menu) {
        return new CalibrationPage(menu);
    }

    private static List<MenuRow> rows(MenuMode menu) {
        Cabinet cabinet = menu.cabinet();
        return List.of(
                row(
                                cabinet,
                                "Switches",
                                "Every switch live, with its pin, count, bounce and last width.",
                                Kind.SWITCH_STUCK,
                                Kind.COIN_STUCK,
                                Kind.GPIO)
                        .opens(menu, SwitchPage::new),
                row(cabinet, "Outputs", "Works the start lamp, the lockout, the meter and the knocker.")
                        .opens(menu, OutputPage::new),
                row(
                                cabinet,
                                "Coin mech",
                                "Takes coins without selling credits, and shows what the acceptor says.",
                                Kind.COIN_MECH,
                                Kind.COIN_STUCK)
                        .opens(menu, MechPage::new),
                row(
                                cabinet,
                                "Accelerometer",
                                "The cabinet's motion as the games feel it, and a spirit level.",
                                Kind.SENSOR)
                        .opens(menu, ScopePage::new),
                row(
                                cabinet,
                                "Calibrate nudge",
                                "Learns from four shoves how the sensor is mounted, and how hard a nudge is.")
                        .opens(menu, TestPages::calibration),
                row(
                                cabinet,
                                "Tilt bob",
                                "The simulated bob beside the real ring, to set the plumb and fit one to the other.")
                        .opens(menu, BobPage::new),
                row(
                                cabinet,
                                "Display",
                                "Patterns for the monitor's size, shape, colour and brightness.",
                                Kind.DISPLAY,
                                Kind.GPU)
                        .opens(menu, PatternPage::new),
                row(cabinet, "Sound", "Tones and noise for the amplifier and the loudspeaker.", Kind.SOUND)
                        .opens(menu, SoundPage::new),
                row(cabinet, "Frame time", "How long frames take here, and how soon a press reaches the screen.")
                        .opens(menu, TimingPage::new),
                row(cabinet, "Computer", "Temperature, supply, disk and version.", Kind.POWER, Kind.HEAT, Kind.STORE)
                        .opens(menu, ComputerPage::new));
    }

    /** It is marked while there is a fault that its page would help to find. */
    private static MenuRow row(Cabinet cabinet, String label, String help, Kind... kinds) {
        List<Fault> faults = FaultRows.active(cabinet, kinds);
        MenuRow row = MenuRow.of(label, help);
        return faults.isEmpty()
                ? row
                : row.value("Fault")
                        .mark(MenuRow.Mark.BAD)
                        .note(faults.getFirst().message().toString());
    }

    /** Lets the stick shove the simulated cabinet where there is no sensor, as in a game. */
    static void shoveByStick(MenuMode menu, Input input) {
        if (!menu.cabinet().sensed()) {
            menu.motion().stick().shove(input);
        }
    }
}
