package tiltbox.core.menu.adjust;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import tiltbox.core.books.SettingChange;
import tiltbox.core.machine.CabinetSounds;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.MenuPage;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MenuText;
import tiltbox.core.money.Currency;
import tiltbox.core.money.MoneyAdjustments;
import tiltbox.core.settings.MenuPin;
import tiltbox.games.Game;
import tiltbox.games.settings.Adjustment;
import tiltbox.games.settings.Unit;
import tiltbox.games.settings.ValueRange;
import tiltbox.hal.io.EnumNames;

/** One adjustment as the menu shows and changes it. */
public record AdjustmentEditor(MenuMode menu, Adjustment<?> adjustment) {
    public static AdjustmentEditor named(MenuMode menu, String key) {
        return new AdjustmentEditor(menu, menu.cabinet().adjustments().named(key));
    }

    /** For a list of adjustments from many groups, in which a game's own need its name. */
    String fullLabel() {
        String label = adjustment.label().toString();
        for (Game<?> game : menu.allGames()) {
            if (adjustment.key().startsWith(game.profile().id() + ".") && !label.startsWith(MenuText.game(game))) {
                return MenuText.game(game) + ": " + label;
            }
        }
        return label;
    }

    public MenuRow row() {
        boolean changed = !text().equals(adjustment.standardText());
        return explained(words(text()))
                .mark(changed ? MenuRow.Mark.CHANGED : MenuRow.Mark.NONE)
                .opens(menu, _ -> editor());
    }

    MenuRow explained(String value) {
        return MenuRow.of(
                        adjustment.label().toString(),
                        MenuText.sentence(adjustment.help().toString()))
                .value(value)
                .note("Default: " + words(adjustment.standardText()));
    }

    String text() {
        return menu.cabinet().adjustments().text(adjustment);
    }

    /** A value as an operator reads it: with its unit, and money in the cabinet's currency. */
    String words(String text) {
        return switch (adjustment.range()) {
            case ValueRange.Whole whole -> {
                Integer number = whole.parse(text);
                yield number == null ? text : words(number, whole.unit());
            }
            case ValueRange.Choice<?> choice when choice.type() == Currency.class -> text.toUpperCase(Locale.ROOT);
            case ValueRange.Choice<?> choice -> choice.label(text).toString();
            case ValueRange.Flag _ -> MenuText.plain(text);
            case ValueRange.Several several ->
                text.equals(String.join(",", several.names()))
                        ? "All"
                        : Arrays.stream(text.split(","))
                                .map(id -> MenuText.game(menu, id))
                                .collect(Collectors.joining(", "));
            case ValueRange.Line _ -> text.isEmpty() ? "None" : text;
            case ValueRange.Zone _ -> text.equals(ValueRange.Zone.SYSTEM) ? "The computer's" : text.replace('_', ' ');
            case ValueRange.Digits _ -> text.equals(MenuPin.OFF) ? "Off" : "On";
        };
    }

    private String words(int number, Unit unit) {
        return unit == Unit.MONEY
                ? menu.cabinet().till().currency().format(number)
                : unit.amount(number).toString();
    }

    MenuPage editor() {
        return switch (adjustment.range()) {
            case ValueRange.Whole whole ->
                new NumberWheels(
                        menu,
                        adjustment.label().toString(),
                        new NumberWheels.Scale(whole.min(), whole.max(), Integer.parseInt(adjustment.standardText())),
                        Integer.parseInt(text()),
                        number -> explained(words(number, whole.unit())),
                        number -> save(Integer.toString(number)));
            case ValueRange.Flag _ -> new ChoicePage(this, adjustment.label().toString(), List.of("off", "on"), 1);
            case ValueRange.Choice<?> choice ->
                new ChoicePage(
                        this,
                        adjustment.label().toString(),
                        Arrays.stream(choice.type().getEnumConstants())
                                .map(EnumNames::of)
                                .toList(),
                        1);
            case ValueRange.Several several ->
                ListPage.of(menu, adjustment.label().toString(), () -> toggles(several.names()));
            case ValueRange.Line letters -> new TextWheels(this, letters.longest());
            case ValueRange.Zone _ -> TimeZonePages.regions(this);
            case ValueRange.Digits _ -> new PinWheels.Choose(this);
        };
    }

    private List<MenuRow> toggles(List<String> names) {
        List<String> on = List.of(text().split(",", -1));
        List<MenuRow> rows = new ArrayList<>();
        for (String name : names) {
            boolean isOn = on.contains(name);
            String toggled = names.stream()
                    .filter(other -> on.contains(other) != other.equals(name))
                    .collect(Collectors.joining(","));
            MenuRow about = explained("");
            MenuRow row = MenuRow.of(
                            MenuText.game(menu, name), about.help() + (toggled.isEmpty() ? " One must stay on." : ""))
                    .value(isOn ? "On" : "Off")
                    .note(about.note())
                    .mark(isOn ? MenuRow.Mark.GOOD : MenuRow.Mark.NONE);
            rows.add(toggled.isEmpty() ? row : row.does(() -> save(toggled)));
        }
        return rows;
    }

    /** The chime comes once the value is in force, so it is also a sample of a new volume. */
    void save(String text) {
        // The stored currency is what shows that a cabinet has been set up, so it stays even at its default.
        boolean unset = text.equals(adjustment.standardText()) && !adjustment.equals(MoneyAdjustments.CURRENCY);
        SettingChange change = new SettingChange(adjustment.key(), unset ? null : text);
        menu.write(List.of(change), () -> menu.cabinet().speaker().play(CabinetSounds.ACCEPT));
    }
}
