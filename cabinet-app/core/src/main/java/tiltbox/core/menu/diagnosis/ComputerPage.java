package tiltbox.core.menu.diagnosis;

import java.util.ArrayList;
import java.util.List;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.readings.ComputerVitals;
import tiltbox.core.readings.HealthMonitor;
import tiltbox.hal.io.Fault;
import tiltbox.hal.text.Text;

/** The computer's temperature, supply, disk and version. */
final class ComputerPage extends ListPage {
    private static final long MINUTE_MICROS = 60_000_000;

    ComputerPage(MenuMode menu) {
        super(menu, Text.of("tests.computer"));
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
            rows.add(MenuRow.of("tests.computer.unmeasured"));
        } else {
            rows.add(temperature(vitals, health));
            rows.add(supply(vitals, health));
            rows.add(MenuRow.of("tests.computer.disk")
                    .value(size(vitals.freeMebibytes()))
                    .note("tests.computer.disk.size", size(vitals.diskMebibytes())));
            rows.add(MenuRow.of("tests.computer.version")
                    .figure(vitals.version())
                    .note(Text.plain(vitals.board())));
        }
        long minutes = menu.cabinet().micros() / MINUTE_MICROS;
        rows.add(MenuRow.of("tests.computer.uptime").value("tests.computer.uptime.value", minutes / 60, minutes % 60));
        rows.addAll(FaultRows.of(menu.cabinet(), Fault.Kind.POWER, Fault.Kind.HEAT, Fault.Kind.STORE));
        return rows;
    }

    private static MenuRow temperature(ComputerVitals vitals, HealthMonitor health) {
        MenuRow row = MenuRow.of("tests.computer.heat", ComputerVitals.THROTTLES_CELSIUS);
        if (vitals.celsius() == ComputerVitals.UNKNOWN) {
            return row.value("tests.computer.unknown");
        }
        return row.value("tests.computer.heat.value", vitals.celsius())
                .note("tests.computer.heat.hottest", health.hottest())
                .mark(
                        !vitals.onPi()
                                ? MenuRow.Mark.NONE
                                : vitals.celsius() < ComputerVitals.THROTTLES_CELSIUS
                                        ? MenuRow.Mark.GOOD
                                        : MenuRow.Mark.BAD);
    }

    private static MenuRow supply(ComputerVitals vitals, HealthMonitor health) {
        MenuRow row = MenuRow.of("tests.computer.supply");
        if (vitals.supply() == ComputerVitals.Supply.UNKNOWN) {
            return row.value("tests.computer.unknown");
        }
        return row.value(
                        vitals.supply() == ComputerVitals.Supply.LOW
                                ? "tests.computer.supply.low"
                                : health.dips() > 0 ? "tests.computer.supply.dipped" : "tests.computer.supply.good")
                .note("tests.computer.supply.dips", health.dips())
                .mark(health.dips() == 0 ? MenuRow.Mark.GOOD : MenuRow.Mark.BAD);
    }

    private static Text size(long mebibytes) {
        return mebibytes < 10_240
                ? Text.of("tests.computer.mebibytes", mebibytes)
                : Text.of("tests.computer.gibibytes", mebibytes / 1024);
    }
}
