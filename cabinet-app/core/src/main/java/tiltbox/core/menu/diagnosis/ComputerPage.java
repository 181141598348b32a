package tiltbox.core.menu.diagnosis;

import java.util.ArrayList;
import java.util.List;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.readings.ComputerVitals;
import tiltbox.core.readings.HealthMonitor;
import tiltbox.hal.io.Fault;

/** The computer's temperature, supply, disk and version. */
final class ComputerPage extends ListPage {
    private static final long MINUTE_MICROS = 60_000_000;

    ComputerPage(MenuMode menu) {
        super(menu, "Computer");
    }

    @Override
    public void tick() {
        if (menu.cabinet().micros() % MINUTE_MICROS == 0) {
            refresh();
        }
        super.tick();
    }

    @Override
    protected List<MenuRow> build() {
        HealthMonitor health = menu.cabinet().readings().health();
        ComputerVitals vitals = health.latest();
        List<MenuRow> rows = new ArrayList<>();
        if (vitals == null) {
            rows.add(MenuRow.of("Not measured", "Only a cabinet that runs in real time has a computer to look at."));
        } else {
            rows.add(temperature(vitals, health));
            rows.add(supply(vitals, health));
            rows.add(MenuRow.of("Free disk", "The room that is left for the books, their copies and the replays.")
                    .value(size(vitals.freeMebibytes()))
                    .note("Of " + size(vitals.diskMebibytes())));
            rows.add(MenuRow.of("Version", "Tiltbox's version. Give it when you report a bug.")
                    .value(vitals.version())
                    .note(vitals.board()));
        }
        long minutes = menu.cabinet().micros() / MINUTE_MICROS;
        rows.add(MenuRow.of("Running for", "If this is short and nobody switched it off, look at the supply.")
                .value(minutes / 60 + " h " + minutes % 60 + " min"));
        rows.addAll(FaultRows.of(menu.cabinet(), Fault.Kind.POWER, Fault.Kind.HEAT, Fault.Kind.STORE));
        return rows;
    }

    private static MenuRow temperature(ComputerVitals vitals, HealthMonitor health) {
        MenuRow row = MenuRow.of(
                "Temperature",
                "The processor's. From " + ComputerVitals.THROTTLES_CELSIUS
                        + " °C a Pi slows itself down, and drops frames.");
        if (vitals.celsius() == ComputerVitals.UNKNOWN) {
            return row.value("Unknown");
        }
        return row.value(vitals.celsius() + " °C")
                .note("Hottest so far: " + health.hottest() + " °C")
                .mark(
                        !vitals.onPi()
                                ? MenuRow.Mark.NONE
                                : vitals.celsius() < ComputerVitals.THROTTLES_CELSIUS
                                        ? MenuRow.Mark.GOOD
                                        : MenuRow.Mark.BAD);
    }

    private static MenuRow supply(ComputerVitals vitals, HealthMonitor health) {
        MenuRow row = MenuRow.of("Supply", "A Pi's own alarm for under-voltage, which can damage its card.");
        if (vitals.supply() == ComputerVitals.Supply.UNKNOWN) {
            return row.value("Unknown");
        }
        return row.value(
                        vitals.supply() == ComputerVitals.Supply.LOW
                                ? "Too low"
                                : health.dips() > 0 ? "Has dipped" : "Good")
                .note("Dips since power-on: " + health.dips())
                .mark(health.dips() == 0 ? MenuRow.Mark.GOOD : MenuRow.Mark.BAD);
    }

    private static String size(long mebibytes) {
        return mebibytes < 10_240 ? mebibytes + " MiB" : mebibytes / 1024 + " GiB";
    }
}
