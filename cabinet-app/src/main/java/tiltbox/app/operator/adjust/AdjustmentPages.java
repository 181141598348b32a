package tiltbox.app.operator.adjust;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import tiltbox.app.books.Adjust;
import tiltbox.app.books.Logs;
import tiltbox.app.machine.MenuPage;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.Emblem;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.LogPage;
import tiltbox.app.operator.Question;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.Words;
import tiltbox.app.settings.Adjustment;
import tiltbox.app.settings.Adjustments;
import tiltbox.app.settings.CabinetFacts;

/** The list of adjustments by group, with the presets, what differs and the log of changes. */
public final class AdjustmentPages {

    private final Operator operator;

    public AdjustmentPages(Operator operator) {
        this.operator = operator;
    }

    private Adjustments now() {
        return operator.cabinet().adjustments();
    }

    public Row row() {
        return Row.of("Adjustments", "Prices, coins, games, tilt, sound, the screen and the clock.")
                .emblem(Emblem.SLIDERS)
                .value(changed(now().differences().size()))
                .opens(operator, _ -> ListPage.of(operator, "Adjustments", this::groups));
    }

    private static String changed(long count) {
        return count == 0 ? "" : count + " changed";
    }

    private List<Row> groups() {
        List<Row> rows = new ArrayList<>();
        Set<String> differing = now().differences().keySet();
        for (Group group : Group.all(now(), operator.allGames())) {
            long count = group.members().stream()
                    .map(Adjustment::key)
                    .filter(differing::contains)
                    .count();
            rows.add(Row.of(group.title(), group.help())
                    .emblem(group.emblem())
                    .value(changed(count))
                    .mark(count == 0 ? Row.Mark.NONE : Row.Mark.CHANGED)
                    .opens(
                            operator,
                            _ -> group.members().size() == 1
                                    ? new Setting(operator, group.members().getFirst()).editor()
                                    : page(group)));
        }
        rows.add(Row.of("Presets", "Sets the games up for coins, for a home or for a tournament.")
                .opens(operator, _ -> ListPage.of(operator, "Presets", this::presets)));
        rows.add(Row.of("What differs", "Every adjustment that is not at its default.")
                .value(changed(differing.size()))
                .opens(operator, _ -> ListPage.of(operator, "What differs", this::differences)));
        rows.add(Row.of("Change log", "What was changed and when, from this menu or from a shell.")
                .opens(operator, _ -> new LogPage(operator, "Change log", this::log)));
        return rows;
    }

    /** The page of the group with this title. */
    MenuPage page(String title) {
        return page(Group.all(now(), operator.allGames()).stream()
                .filter(group -> group.title().equals(title))
                .findFirst()
                .orElseThrow());
    }

    private MenuPage page(Group group) {
        return ListPage.of(operator, group.title(), () -> {
            List<Row> rows = new ArrayList<>();
            group.members().forEach(adjustment -> rows.add(new Setting(operator, adjustment).row()));
            if (group.title().equals(Group.PRICING)) {
                List<String> prices = operator.cabinet().till().prices();
                rows.addFirst(
                        Row.of("Players see", "The offer, from the lines below: " + String.join(", ", prices) + ".")
                                .value(prices.getLast())
                                .note("A bonus counts only if it is a bargain."));
            } else if (group.title().equals(Group.CABINET)) {
                rows.add(ClockWheels.row(operator));
            }
            return rows;
        });
    }

    private List<Row> differences() {
        List<Row> rows = now().differences().keySet().stream()
                .map(key -> Setting.named(operator, key))
                .map(setting -> setting.row().label(setting.fullLabel()))
                .toList();
        return rows.isEmpty() ? List.of(Row.of("Nothing differs", "Every adjustment is at its default.")) : rows;
    }

    private List<Row> presets() {
        OwnValues own = new OwnValues(now());
        List<Row> rows = new ArrayList<>();
        for (Preset preset : Preset.values()) {
            int changes = preset.changes(now()).size();
            Row row = Row.of(preset.title(), preset.help());
            rows.add(
                    changes == 0
                            ? row.value("In use").mark(Row.Mark.GOOD)
                            : asking(row.note("Your own values can be put back."), changes, own.coverWith(preset)));
        }
        List<Adjust> back = own.changes();
        if (!back.isEmpty()) {
            Row row = Row.of("Your own values", "Puts back what you had chosen before the presets.");
            rows.add(asking(row.value(back.size() + " set aside"), back.size(), own.forgetAfter(back)));
        }
        return rows;
    }

    private Row asking(Row row, int changes, List<Adjust> writes) {
        String question = row.help() + " Change " + Words.counted(changes, "adjustment") + "?";
        return row.opens(
                operator, _ -> new Question(operator, row.label(), question, () -> operator.write(writes, () -> {})));
    }

    private List<Row> log(Logs logs) {
        List<Row> rows = new ArrayList<>();
        for (Logs.Change change : logs.changes()) {
            for (Adjustment<?> adjustment : now().declared()) {
                if (adjustment.key().equals(change.key())) {
                    Setting setting = new Setting(operator, adjustment);
                    String from = setting.words(Objects.requireNonNullElse(change.from(), adjustment.standardText()));
                    String to = setting.words(Objects.requireNonNullElse(change.to(), adjustment.standardText()));
                    rows.add(Row.of(setting.fullLabel(), "It was " + from + ".")
                            .value(to)
                            .note(Words.moment(change.at())));
                }
            }
        }
        return rows;
    }

    /** What a reset of the adjustments stores. */
    public List<Adjust> reset() {
        return new OwnValues(now())
                .forgetAfter(now().differences().keySet().stream()
                        .filter(key -> !CabinetFacts.include(key))
                        .map(key -> new Adjust(key, null))
                        .toList());
    }
}
