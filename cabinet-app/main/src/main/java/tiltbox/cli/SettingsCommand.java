package tiltbox.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tiltbox.core.books.SettingChange;
import tiltbox.core.settings.MenuPin;
import tiltbox.games.settings.Adjustment;
import tiltbox.games.settings.Adjustments;
import tiltbox.physics.study.FigureTable;
import tiltbox.printing.TextTable;
import tiltbox.runtime.GameCatalogue;
import tiltbox.runtime.WallClock;
import tiltbox.store.OfflineStore;

@Command(
        name = "settings",
        description = "Show or change the operator's adjustments. A running cabinet picks changes up.")
final class SettingsCommand extends Subcommand implements Runnable {
    @Mixin
    private final DataOption data = new DataOption();

    @Mixin
    private final SetOption overrides = new SetOption();

    private static Adjustments standard() {
        return GameCatalogue.standard().lineup().standardAdjustments();
    }

    private Adjustments current(Adjustments standard) {
        return standard.withStored(new OfflineStore(data.folder()).settings()).with(overrides.values(standard));
    }

    @Override
    public void run() {
        list();
    }

    @Command(description = "List every adjustment with its value and its default.")
    void list() {
        Adjustments current = current(standard());
        FigureTable table = new FigureTable("Adjustments", "key", "value", "default", "what it does");
        for (Adjustment<?> adjustment : current.declared()) {
            String value = MenuPin.masked(adjustment.key(), current.text(adjustment));
            table.row(
                    adjustment.key(),
                    value,
                    adjustment.standardText(),
                    adjustment.help().toString());
        }
        TextTable.print(out(), table);
    }

    @Command(description = "Print one adjustment's bare value. A PIN is starred out.")
    void get(@Parameters(paramLabel = "KEY") String key) {
        Adjustments standard = standard();
        Adjustment<?> adjustment = standard.named(key);
        out().println(MenuPin.masked(adjustment.key(), current(standard).text(adjustment)));
    }

    @Command(description = "Change one adjustment.")
    void set(@Parameters(paramLabel = "KEY") String key, @Parameters(paramLabel = "VALUE") String value) {
        Adjustments changed = standard().with(key, value);
        Adjustment<?> adjustment = changed.named(key);
        new OfflineStore(data.folder())
                .adjust(new SettingChange(adjustment.key(), changed.text(adjustment)), WallClock.now());
    }

    @Command(description = "Put one adjustment back to its default.")
    void reset(@Parameters(paramLabel = "KEY") String key) {
        new OfflineStore(data.folder())
                .adjust(new SettingChange(standard().named(key).key(), null), WallClock.now());
    }
}
