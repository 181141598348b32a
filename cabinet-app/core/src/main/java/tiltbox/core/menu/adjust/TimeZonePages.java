package tiltbox.core.menu.adjust;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.MenuPage;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuRow;
import tiltbox.games.settings.ValueRange;
import tiltbox.hal.text.Text;

/** Choosing a time zone: a part of the world, and then a city. */
final class TimeZonePages {
    private static final List<String> REGIONS =
            List.of("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific");

    private TimeZonePages() {}

    static MenuPage regions(AdjustmentEditor setting) {
        return ListPage.of(setting.menu(), setting.adjustment().label(), () -> rows(setting));
    }

    private static List<MenuRow> rows(AdjustmentEditor setting) {
        MenuMode menu = setting.menu();
        MenuRow about = setting.explained(Text.NONE);
        List<MenuRow> rows = new ArrayList<>();
        for (String region : REGIONS) {
            Text name = Text.of("adjust.zone." + region.toLowerCase(Locale.ROOT));
            rows.add(about.label(name)
                    .help(Text.of("adjust.zone.region.help"))
                    .mark(setting.text().startsWith(region) ? MenuRow.Mark.GOOD : MenuRow.Mark.NONE)
                    .opens(menu, _ -> new ChoicePage(setting, name, cities(region), 2)));
        }
        for (String zone : List.of("UTC", ValueRange.Zone.SYSTEM)) {
            rows.add(about.label(setting.words(zone))
                    .mark(setting.text().equals(zone) ? MenuRow.Mark.GOOD : MenuRow.Mark.NONE)
                    .does(() -> {
                        setting.save(zone);
                        menu.back();
                    }));
        }
        return rows;
    }

    private static List<String> cities(String region) {
        return ZoneId.getAvailableZoneIds().stream()
                .filter(zone -> zone.startsWith(region + "/"))
                .sorted()
                .toList();
    }
}
