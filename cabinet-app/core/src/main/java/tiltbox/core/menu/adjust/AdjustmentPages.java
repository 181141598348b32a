package tiltbox.core.menu.adjust;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import tiltbox.core.books.OperatorLogs;
import tiltbox.core.books.SettingChange;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.MenuPage;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.LogPage;
import tiltbox.core.menu.MenuIcon;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MenuText;
import tiltbox.core.menu.YesNoPage;
import tiltbox.core.settings.CabinetFacts;
import tiltbox.games.settings.Adjustment;
import tiltbox.games.settings.Adjustments;

/** The list of adjustments by group, with the presets, what differs and the log of changes. */
public final class AdjustmentPages {

    private final MenuMode menu;

    public AdjustmentPages(MenuMode menu) {
        this.menu = menu;
    }

    private Adjustments now() {
        return menu.cabinet().adjustments();
    }

    public MenuRow row() {
        return MenuRow.of("Adjustments", "Prices, coins, games, tilt, sound, the screen and the clock.")
                .emblem(MenuIcon.SLIDERS)
                .value(changed(now().differences().size()))
                .opens(menu, _ -> ListPage.of(menu, "Adjustments", this::groups));
    }

    private static String changed(long count) {
        return count == 0 ? "" : count + " changed";
    }

    private List<MenuRow> groups() {
        List<MenuRow> rows = new ArrayList<>();
        Set<String> differing = now().differences().keySet();
        for (AdjustmentGroup group : AdjustmentGroup.all(now(), menu.allGames())) {
            long count = group.members().stream()
                    .map(Adjustment::key)
                    .filter(differing::contains)
                    .count();
            rows.add(MenuRow.of(group.title(), group.help())
                    .emblem(group.emblem())
                    .value(changed(count))
                    .mark(count == 0 ? MenuRow.Mark.NONE : MenuRow.Mark.CHANGED)
                    .opens(
                            menu,
                            _ -> group.members().size() == 1
                                    ? new AdjustmentEditor(menu, group.members().getFirst()).editor()
                                    : page(group)));
        }
        rows.add(MenuRow.of("Presets", "Sets the games up for coins, for a home or for a tournament.")
                .opens(menu, _ -> ListPage.of(menu, "Presets", this::presets)));
        rows.add(MenuRow.of("What differs", "Every adjustment that is not at its default.")
                .value(changed(differing.size()))
                .opens(menu, _ -> ListPage.of(menu, "What differs", this::differences)));
        rows.add(MenuRow.of("Change log", "What was changed and when, from this menu or from a shell.")
                .opens(menu, _ -> new LogPage(menu, "Change log", this::log)));
        return rows;
    }

    /** The page of the group with this title. */
    MenuPage page(String title) {
        return page(AdjustmentGroup.all(now(), menu.allGames()).stream()
                .filter(group -> group.title().equals(title))
                .findFirst()
                .orElseThrow());
    }

    private MenuPage page(AdjustmentGroup group) {
        return ListPage.of(menu, group.title(), () -> {
            List<MenuRow> rows = new ArrayList<>();
            group.members().forEach(adjustment -> rows.add(new AdjustmentEditor(menu, adjustment).row()));
            if (group.title().equals(AdjustmentGroup.PRICING)) {
                List<String> prices = menu.cabinet().till().prices();
                rows.addFirst(
                        MenuRow.of("Players see", "The offer, from the lines below: " + String.join(", ", prices) + ".")
                                .value(prices.getLast())
                                .note("A bonus counts only if it is a bargain."));
            } else if (group.title().equals(AdjustmentGroup.CABINET)) {
                rows.add(ClockWheels.row(menu));
            }
            return rows;
        });
    }

    private List<MenuRow> differences() {
        List<MenuRow> rows = now().differences().keySet().stream()
                .map(key -> AdjustmentEditor.named(menu, key))
                .map(setting -> setting.row().label(setting.fullLabel()))
                .toList();
        return rows.isEmpty() ? List.of(MenuRow.of("Nothing differs", "Every adjustment is at its default.")) : rows;
    }

    private List<MenuRow> presets() {
        OwnValues own = new OwnValues(now());
        List<MenuRow> rows = new ArrayList<>();
        for (Preset preset : Preset.values()) {
            int changes = preset.changes(now()).size();
            MenuRow row = MenuRow.of(preset.title(), preset.help());
            rows.add(
                    changes == 0
                            ? row.value("In use").mark(MenuRow.Mark.GOOD)
                            : asking(row.note("Your own values can be put back."), changes, own.coverWith(preset)));
        }
        List<SettingChange> back = own.changes();
        if (!back.isEmpty()) {
            MenuRow row = MenuRow.of("Your own values", "Puts back what you had chosen before the presets.");
            rows.add(asking(row.value(back.size() + " set aside"), back.size(), own.forgetAfter(back)));
        }
        return rows;
    }

    private MenuRow asking(MenuRow row, int changes, List<SettingChange> writes) {
        String question = row.help() + " Change " + MenuText.counted(changes, "adjustment") + "?";
        return row.opens(menu, _ -> new YesNoPage(menu, row.label(), question, () -> menu.write(writes, () -> {})));
    }

    private List<MenuRow> log(OperatorLogs logs) {
        List<MenuRow> rows = new ArrayList<>();
        for (OperatorLogs.Change change : logs.changes()) {
            for (Adjustment<?> adjustment : now().declared()) {
                if (adjustment.key().equals(change.key())) {
                    AdjustmentEditor setting = new AdjustmentEditor(menu, adjustment);
                    String from = setting.words(Objects.requireNonNullElse(change.from(), adjustment.standardText()));
                    String to = setting.words(Objects.requireNonNullElse(change.to(), adjustment.standardText()));
                    rows.add(MenuRow.of(setting.fullLabel(), "It was " + from + ".")
                            .value(to)
                            .note(MenuText.moment(change.at())));
                }
            }
        }
        return rows;
    }

    /** What a reset of the adjustments stores. */
    public List<SettingChange> reset() {
        return new OwnValues(now())
                .forgetAfter(now().differences().keySet().stream()
                        .filter(key -> !CabinetFacts.include(key))
                        .map(key -> new SettingChange(key, null))
                        .toList());
    }
}
