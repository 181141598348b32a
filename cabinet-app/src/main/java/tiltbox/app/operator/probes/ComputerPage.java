package tiltbox.app.operator.probes;

import java.util.ArrayList;
import java.util.List;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.readings.Health;
import tiltbox.app.operator.readings.Vitals;
import tiltbox.hal.io.Fault;

/** The computer's temperature, supply, disk and version. */
final class ComputerPage extends ListPage {
    private static final long MINUTE_MICROS = 60_000_000;

    ComputerPage(Operator operator) {
        super(operator, "Computer");
    }

    @Override
    public void tick() {
        if (operator.cabinet().micros() % MINUTE_MICROS == 0) {
            refresh();
        }
        super.tick();
    }

    @Override
    protected List<Row> build() {
        Health health = operator.cabinet().readings().health();
        Vitals vitals = health.latest();
        List<Row> rows = new ArrayList<>();
        if (vitals == null) {
            rows.add(Row.of("Not measured", "Only a cabinet that runs in real time has a computer to look at."));
        } else {
            rows.add(temperature(vitals, health));
            rows.add(supply(vitals, health));
            rows.add(Row.of("Free disk", "The room that is left for the books, their copies and the replays.")
                    .value(size(vitals.freeMebibytes()))
                    .note("Of " + size(vitals.diskMebibytes())));
            rows.add(Row.of("Version", "Tiltbox's version. Give it when you report a bug.")
                    .value(vitals.version())
                    .note(vitals.board()));
        }
        long minutes = operator.cabinet().micros() / MINUTE_MICROS;
        rows.add(Row.of("Running for", "If this is short and nobody switched it off, look at the supply.")
                .value(minutes / 60 + " h " + minutes % 60 + " min"));
        rows.addAll(FaultRows.of(operator.cabinet(), Fault.Kind.POWER, Fault.Kind.HEAT, Fault.Kind.STORE));
        return rows;
    }

    private static Row temperature(Vitals vitals, Health health) {
        Row row = Row.of(
                "Temperature",
                "The processor's. From " + Vitals.THROTTLES_CELSIUS + " °C a Pi slows itself down, and drops frames.");
        if (vitals.celsius() == Vitals.UNKNOWN) {
            return row.value("Unknown");
        }
        return row.value(vitals.celsius() + " °C")
                .note("Hottest so far: " + health.hottest() + " °C")
                .mark(
                        !vitals.onPi()
                                ? Row.Mark.NONE
                                : vitals.celsius() < Vitals.THROTTLES_CELSIUS ? Row.Mark.GOOD : Row.Mark.BAD);
    }

    private static Row supply(Vitals vitals, Health health) {
        Row row = Row.of("Supply", "A Pi's own alarm for under-voltage, which can damage its card.");
        if (vitals.supply() == Vitals.Supply.UNKNOWN) {
            return row.value("Unknown");
        }
        return row.value(vitals.supply() == Vitals.Supply.LOW ? "Too low" : health.dips() > 0 ? "Has dipped" : "Good")
                .note("Dips since power-on: " + health.dips())
                .mark(health.dips() == 0 ? Row.Mark.GOOD : Row.Mark.BAD);
    }

    private static String size(long mebibytes) {
        return mebibytes < 10_240 ? mebibytes + " MiB" : mebibytes / 1024 + " GiB";
    }
}
