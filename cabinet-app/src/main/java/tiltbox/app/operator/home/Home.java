package tiltbox.app.operator.home;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import tiltbox.app.games.Score;
import tiltbox.app.games.Scoring;
import tiltbox.app.machine.MenuPage;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.Emblem;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.adjust.AdjustmentPages;
import tiltbox.app.operator.adjust.PinWheels;
import tiltbox.app.operator.adjust.WalkThrough;
import tiltbox.app.operator.books.Bookkeeping;
import tiltbox.app.operator.league.LeagueMenu;
import tiltbox.app.operator.probes.Probes;
import tiltbox.app.settings.Pin;

/** The first page of the menu. */
public final class Home extends ListPage {
    private final ScorePages scores;

    private Home(Operator operator, ScorePages scores) {
        super(operator, "Operator's menu");
        this.scores = scores;
    }

    /** What {@code test} opens: this, behind the PIN if there is one, or on a new cabinet the walk-through. */
    public static MenuPage entrance(Operator operator, BiFunction<Scoring, Score, String> writtenScore) {
        Home home = new Home(operator, new ScorePages(operator, writtenScore));
        if (!operator.cabinet().adjustments().get(Pin.ADJUSTMENT).equals(Pin.OFF)) {
            return PinWheels.lock(operator, () -> home);
        }
        return operator.cabinet().awaitsSetUp()
                ? new WalkThrough(operator, Probes::calibration, () -> operator.replace(home))
                : home;
    }

    @Override
    protected List<Row> build() {
        List<Row> rows = new ArrayList<>();
        rows.add(new AdjustmentPages(operator).row());
        rows.add(Bookkeeping.row(operator));
        rows.add(new FaultPages(operator).row());
        rows.add(Row.of("Tests", "Switches, outputs, coin mech, sensor, tilt bob, display, sound and the computer.")
                .emblem(Emblem.PULSE)
                .opens(operator, Probes::tests));
        rows.add(new LeagueMenu(operator).row());
        rows.add(new Utilities(operator, scores).row());
        rows.add(Row.of("Leave the menu", "Goes back to attract mode, or to the game that is paused.")
                .emblem(Emblem.DOOR)
                .harmlessly(operator::close));
        return rows;
    }
}
