package tiltbox.core.menu.adjust;

import java.util.ArrayList;
import java.util.List;
import tiltbox.core.menu.MenuIcon;
import tiltbox.core.menu.MenuText;
import tiltbox.games.Game;
import tiltbox.games.GameProfile;
import tiltbox.games.settings.Adjustment;
import tiltbox.games.settings.Adjustments;

/** Adjustments that share a page of the menu and a table of the reference. A key's beginning decides its group. */
public record AdjustmentGroup(String title, String help, MenuIcon emblem, List<Adjustment<?>> members) {
    static final String PRICING = "Pricing";
    static final String CABINET = "Cabinet";

    private record Rule(String title, String help, MenuIcon emblem, List<String> beginnings) {
        Rule(String title, String help, MenuIcon emblem, String... beginnings) {
            this(title, help, emblem, List.of(beginnings));
        }
    }

    /** Every declared adjustment is in just one; the last group takes whatever the others leave. */
    public static List<AdjustmentGroup> all(Adjustments adjustments, List<Game<?>> games) {
        List<Rule> rules = new ArrayList<>();
        rules.add(new Rule(
                PRICING, "What a credit costs, bonuses and free play.", MenuIcon.COIN, "price.", "bonus", "credits."));
        rules.add(new Rule(
                "Coins",
                "The currency, and what each coin is worth.",
                MenuIcon.COIN,
                "currency",
                "coin",
                "token.",
                "meter."));
        rules.add(new Rule("Games on offer", "Which games the players can choose.", MenuIcon.STICK, "games."));
        for (Game<?> game : games) {
            GameProfile profile = game.profile();
            rules.add(
                    new Rule(MenuText.game(game), "This game's price and rules.", MenuIcon.STICK, profile.id() + "."));
        }
        rules.add(new Rule(
                "Tilt and nudge", "How a shove moves the ball, and what too much of it costs.", MenuIcon.BOB, "tilt."));
        rules.add(new Rule("Sound", "Volume, attract sound and quiet hours.", MenuIcon.SPEAKER, "sound.", "quiet."));
        rules.add(new Rule(
                "Screen", "Overscan, flashing and your own message.", MenuIcon.MONITOR, "screen.", "attract."));
        rules.add(new Rule(CABINET, "Its name, the date and time, and the menu's PIN.", MenuIcon.CLOCK, ""));

        List<Adjustment<?>> left = new ArrayList<>(adjustments.declared());
        List<AdjustmentGroup> groups = new ArrayList<>();
        for (Rule rule : rules) {
            List<Adjustment<?>> members = left.stream()
                    .filter(adjustment -> rule.beginnings().stream().anyMatch(adjustment.key()::startsWith))
                    .toList();
            left.removeAll(members);
            if (!members.isEmpty()) {
                groups.add(new AdjustmentGroup(rule.title(), rule.help(), rule.emblem(), members));
            }
        }
        return groups;
    }
}
