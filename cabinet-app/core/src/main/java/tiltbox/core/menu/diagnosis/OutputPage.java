package tiltbox.core.menu.diagnosis;

import java.util.ArrayList;
import java.util.List;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.YesNoPage;
import tiltbox.core.money.Till;
import tiltbox.hal.gpio.PinAssignment;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Output;

/** Works each lamp and coil, the way that the cabinet itself does. Leaving the page puts them all back. */
final class OutputPage extends ListPage {
    /** A knocker's coil needs time to cool. */
    private static final long KNOCK_EVERY_MICROS = 1_000_000;

    private final Till till;
    private boolean flashing;
    private boolean accepting;
    private long nextKnock;

    OutputPage(MenuMode menu) {
        super(menu, "Outputs");
        till = menu.cabinet().till();
    }

    @Override
    protected List<MenuRow> build() {
        List<MenuRow> rows = new ArrayList<>(List.of(
                row(Output.START_LAMP, "Start lamp", "Flashes the lamp in the start button.")
                        .value(flashing ? "Flashing" : "Off")
                        .harmlessly(() -> flashing = !flashing),
                row(Output.LOCKOUT, "Lockout", "Lets coins in, or turns them away. One that gets in now buys nothing.")
                        .value(till.accepting() ? "Accepts" : "Refuses")
                        .harmlessly(this::workLockout),
                row(Output.METER, "Coin meter", "Moves the meter on by one count.")
                        .opens(menu, _ -> meterQuestion()),
                row(Output.KNOCKER, "Knocker", "Fires the knocker once.").does(this::knock)));
        rows.addAll(FaultRows.of(menu.cabinet(), Fault.Kind.GPIO));
        return rows;
    }

    private MenuRow row(Output output, String label, String help) {
        PinAssignment.Load load = menu.cabinet().readings().wiring().outputs().get(output);
        return MenuRow.of(label, help)
                .note(
                        load == null
                                ? "No pin is wired to it"
                                : "GPIO" + load.gpio() + ", on when " + EnumNames.of(load.active()));
    }

    private YesNoPage meterQuestion() {
        return new YesNoPage(
                menu,
                "Coin meter",
                "A meter cannot be turned back. It will read one more than the books for ever. Move it on?",
                till::meterTest);
    }

    private void workLockout() {
        boolean accept = !till.accepting();
        if (menu.testCoins()) {
            till.lockoutTest(accept);
        } else {
            menu.refuse("Open this page again");
        }
    }

    private void knock() {
        if (menu.cabinet().micros() >= nextKnock) {
            nextKnock = menu.cabinet().micros() + KNOCK_EVERY_MICROS;
            menu.knock();
        }
    }

    @Override
    public void tick() {
        if (accepting != till.accepting()) {
            accepting = !accepting;
            refresh();
        }
        super.tick();
    }

    @Override
    public boolean lightsStart() {
        return flashing;
    }

    @Override
    public void hidden() {
        flashing = false;
    }
}
