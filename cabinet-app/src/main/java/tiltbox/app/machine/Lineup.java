package tiltbox.app.machine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import tiltbox.app.games.Game;
import tiltbox.app.games.MendedRule;
import tiltbox.app.games.Profile;
import tiltbox.app.games.RulesInForce;
import tiltbox.app.money.MoneyAdjustments;
import tiltbox.app.settings.Adjustment;
import tiltbox.app.settings.Adjustments;
import tiltbox.app.settings.Range;
import tiltbox.app.tilt.StickShoves;

/** The games that a cabinet has, with them every adjustment that it knows, and the menu that changes those. */
public final class Lineup {
    private final List<Game<?>> games;
    private final Adjustment<List<String>> enabled;
    private final Map<String, Adjustment<Integer>> prices = new LinkedHashMap<>();
    private final Adjustments standard;
    private final Function<Operator, MenuPage> menu;

    public Lineup(List<Game<?>> games, Function<Operator, MenuPage> menu) {
        this.menu = menu;
        this.games = games;
        List<String> ids = games.stream().map(game -> game.profile().id()).toList();
        enabled = new Adjustment<>("games.enabled", "Games", "Which games are on offer.", new Range.Several(ids), ids);
        List<Adjustment<?>> all = new ArrayList<>(MoneyAdjustments.ALL);
        all.add(enabled);
        for (Game<?> game : games) {
            Profile profile = game.profile();
            Adjustment<Integer> price =
                    Adjustment.whole(profile.id() + ".price", "Price", "What each player pays.", 1, 1, 20, "credits");
            prices.put(profile.id(), price);
            all.add(price);
            all.addAll(profile.adjustments());
        }
        all.addAll(MachineAdjustments.ALL);
        all.addAll(AttractAdjustments.ALL);
        standard = Adjustments.standard(all);
    }

    public Adjustments standardAdjustments() {
        return standard;
    }

    /** This release's value of every mended rule, for a recording to state. */
    public RulesInForce presentRules() {
        List<MendedRule> rules = new ArrayList<>(List.of(
                Operator.MENDED,
                Machine.TILL_MENDED,
                StickShoves.ONE_A_PUSH,
                LeftoverPresses.STILL_MILLIS,
                QuietSwitches.ALTERNATIVES));
        games.forEach(game -> rules.addAll(game.mendedRules()));
        return new RulesInForce(RulesInForce.PRESENT.of(rules));
    }

    List<Game<?>> games() {
        return games;
    }

    /** The page that the operator's menu opens on. */
    MenuPage menu(Operator operator) {
        return menu.apply(operator);
    }

    List<Game<?>> enabled(Adjustments adjustments) {
        List<String> ids = adjustments.get(enabled);
        return games.stream().filter(game -> ids.contains(game.profile().id())).toList();
    }

    int price(Game<?> game, Adjustments adjustments) {
        return adjustments.get(Objects.requireNonNull(prices.get(game.profile().id())));
    }
}
