package tiltbox.app.operator.probes;

import java.util.ArrayList;
import java.util.List;
import tiltbox.app.machine.Operator;
import tiltbox.app.money.Till;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Question;
import tiltbox.app.operator.Row;
import tiltbox.hal.gpio.Wiring;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Names;
import tiltbox.hal.io.Output;

/** Works each lamp and coil, the way that the cabinet itself does. Leaving the page puts them all back. */
final class OutputPage extends ListPage {
    /** A knocker's coil needs time to cool. */
    private static final long KNOCK_EVERY_MICROS = 1_000_000;

    private final Till till;
    private boolean flashing;
    private boolean accepting;
    private long nextKnock;

    OutputPage(Operator operator) {
        super(operator, "Outputs");
        till = operator.cabinet().till();
    }

    @Override
    protected List<Row> build() {
        List<Row> rows = new ArrayList<>(List.of(
                row(Output.START_LAMP, "Start lamp", "Flashes the lamp in the start button.")
                        .value(flashing ? "Flashing" : "Off")
                        .harmlessly(() -> flashing = !flashing),
                row(Output.LOCKOUT, "Lockout", "Lets coins in, or turns them away. One that gets in now buys nothing.")
                        .value(till.accepting() ? "Accepts" : "Refuses")
                        .harmlessly(this::workLockout),
                row(Output.METER, "Coin meter", "Moves the meter on by one count.")
                        .opens(operator, _ -> meterQuestion()),
                row(Output.KNOCKER, "Knocker", "Fires the knocker once.").does(this::knock)));
        rows.addAll(FaultRows.of(operator.cabinet(), Fault.Kind.GPIO));
        return rows;
    }

    private Row row(Output output, String label, String help) {
        Wiring.Load load = operator.cabinet().readings().wiring().outputs().get(output);
        return Row.of(label, help)
                .note(
                        load == null
                                ? "No pin is wired to it"
                                : "GPIO" + load.gpio() + ", on when " + Names.of(load.active()));
    }

    private Question meterQuestion() {
        return new Question(
                operator,
                "Coin meter",
                "A meter cannot be turned back. It will read one more than the books for ever. Move it on?",
                till::meterTest);
    }

    private void workLockout() {
        boolean accept = !till.accepting();
        if (operator.testCoins()) {
            till.lockoutTest(accept);
        } else {
            operator.refuse("Open this page again");
        }
    }

    private void knock() {
        if (operator.cabinet().micros() >= nextKnock) {
            nextKnock = operator.cabinet().micros() + KNOCK_EVERY_MICROS;
            operator.knock();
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
