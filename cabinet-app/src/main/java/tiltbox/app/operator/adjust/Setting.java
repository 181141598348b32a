package tiltbox.app.operator.adjust;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import tiltbox.app.books.Adjust;
import tiltbox.app.games.Game;
import tiltbox.app.machine.Chimes;
import tiltbox.app.machine.MenuPage;
import tiltbox.app.machine.Operator;
import tiltbox.app.money.Currency;
import tiltbox.app.money.MoneyAdjustments;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.Words;
import tiltbox.app.settings.Adjustment;
import tiltbox.app.settings.Pin;
import tiltbox.app.settings.Range;
import tiltbox.hal.io.Names;

/** One adjustment as the menu shows and changes it. */
public record Setting(Operator operator, Adjustment<?> adjustment) {
    public static Setting named(Operator operator, String key) {
        return new Setting(operator, operator.cabinet().adjustments().named(key));
    }

    /** For a list of adjustments from many groups, in which a game's own need its name. */
    String fullLabel() {
        String label = adjustment.label();
        for (Game<?> game : operator.allGames()) {
            if (adjustment.key().startsWith(game.profile().id() + ".") && !label.startsWith(Words.game(game))) {
                return Words.game(game) + ": " + label;
            }
        }
        return label;
    }

    public Row row() {
        boolean changed = !text().equals(adjustment.standardText());
        return explained(words(text()))
                .mark(changed ? Row.Mark.CHANGED : Row.Mark.NONE)
                .opens(operator, _ -> editor());
    }

    Row explained(String value) {
        return Row.of(adjustment.label(), Words.sentence(adjustment.help()))
                .value(value)
                .note("Default: " + words(adjustment.standardText()));
    }

    String text() {
        return operator.cabinet().adjustments().text(adjustment);
    }

    /** A value as an operator reads it: with its unit, and money in the cabinet's currency. */
    String words(String text) {
        return switch (adjustment.range()) {
            case Range.Whole whole -> {
                Integer number = whole.parse(text);
                yield number == null ? text : words(number, whole.unit());
            }
            case Range.Choice<?> choice when choice.type() == Currency.class -> text.toUpperCase(Locale.ROOT);
            case Range.Choice<?> _, Range.Flag _ -> Words.plain(text);
            case Range.Several several ->
                text.equals(String.join(",", several.names()))
                        ? "All"
                        : Arrays.stream(text.split(","))
                                .map(id -> Words.game(operator, id))
                                .collect(Collectors.joining(", "));
            case Range.Text _ -> text.isEmpty() ? "None" : text;
            case Range.Zone _ -> text.equals(Range.Zone.SYSTEM) ? "The computer's" : text.replace('_', ' ');
            case Range.Digits _ -> text.equals(Pin.OFF) ? "Off" : "On";
        };
    }

    private String words(int number, String unit) {
        if (unit.equals(MoneyAdjustments.UNIT)) {
            return operator.cabinet().till().currency().format(number);
        }
        if (unit.equals("h")) {
            return (number < 10 ? "0" : "") + number + ":00";
        }
        boolean plural = unit.length() > 2 && unit.endsWith("s");
        return plural ? Words.counted(number, unit.substring(0, unit.length() - 1)) : (number + " " + unit).strip();
    }

    MenuPage editor() {
        return switch (adjustment.range()) {
            case Range.Whole whole ->
                new NumberWheels(
                        operator,
                        adjustment.label(),
                        new NumberWheels.Scale(whole.min(), whole.max(), Integer.parseInt(adjustment.standardText())),
                        Integer.parseInt(text()),
                        number -> explained(words(number, whole.unit())),
                        number -> save(Integer.toString(number)));
            case Range.Flag _ -> new Options(this, adjustment.label(), List.of("off", "on"), 1);
            case Range.Choice<?> choice ->
                new Options(
                        this,
                        adjustment.label(),
                        Arrays.stream(choice.type().getEnumConstants())
                                .map(Names::of)
                                .toList(),
                        1);
            case Range.Several several -> ListPage.of(operator, adjustment.label(), () -> toggles(several.names()));
            case Range.Text letters -> new TextWheels(this, letters.longest());
            case Range.Zone _ -> Zones.regions(this);
            case Range.Digits _ -> new PinWheels.Choose(this);
        };
    }

    private List<Row> toggles(List<String> names) {
        List<String> on = List.of(text().split(",", -1));
        List<Row> rows = new ArrayList<>();
        for (String name : names) {
            boolean isOn = on.contains(name);
            String toggled = names.stream()
                    .filter(other -> on.contains(other) != other.equals(name))
                    .collect(Collectors.joining(","));
            Row about = explained("");
            Row row = Row.of(Words.game(operator, name), about.help() + (toggled.isEmpty() ? " One must stay on." : ""))
                    .value(isOn ? "On" : "Off")
                    .note(about.note())
                    .mark(isOn ? Row.Mark.GOOD : Row.Mark.NONE);
            rows.add(toggled.isEmpty() ? row : row.does(() -> save(toggled)));
        }
        return rows;
    }

    /** The chime comes once the value is in force, so it is also a sample of a new volume. */
    void save(String text) {
        // The stored currency is what shows that a cabinet has been set up, so it stays even at its default.
        boolean unset = text.equals(adjustment.standardText()) && !adjustment.equals(MoneyAdjustments.CURRENCY);
        Adjust change = new Adjust(adjustment.key(), unset ? null : text);
        operator.write(List.of(change), () -> operator.cabinet().speaker().play(Chimes.ACCEPT));
    }
}
