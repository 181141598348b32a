package tiltbox.app.cli;

import java.util.List;
import java.util.stream.Stream;
import tiltbox.app.books.Logs;
import tiltbox.app.books.Stored;
import tiltbox.app.books.Unseen;
import tiltbox.app.games.Game;
import tiltbox.app.games.RulesInForce;
import tiltbox.app.games.lander.view.LanderLook;
import tiltbox.app.games.nudge.view.NudgeLook;
import tiltbox.app.games.slide.view.SlideLook;
import tiltbox.app.games.sprint.view.SprintLook;
import tiltbox.app.league.League;
import tiltbox.app.look.Look;
import tiltbox.app.machine.Dated;
import tiltbox.app.machine.Errand;
import tiltbox.app.machine.Lineup;
import tiltbox.app.machine.PoweringOff;
import tiltbox.app.machine.Seeded;
import tiltbox.app.money.Audits;
import tiltbox.app.money.Opening;
import tiltbox.app.money.Showing;
import tiltbox.app.operator.home.Home;
import tiltbox.app.operator.readings.FrameStatistics;
import tiltbox.app.operator.readings.Vitals;
import tiltbox.app.scores.Scorekeeper;
import tiltbox.app.settings.Adjusted;
import tiltbox.hal.accelerometer.SensorFound;
import tiltbox.hal.conditioning.coin.CoinWidths;
import tiltbox.hal.conditioning.coin.MechIdentity;
import tiltbox.hal.conditioning.coin.MechPolled;
import tiltbox.hal.gpio.Wiring;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Fitted;
import tiltbox.hal.io.Notice;
import tiltbox.hal.trace.Recorded;

/** The games of a cabinet, in the order in which it offers them. */
public record Catalogue(List<Look<?>> looks) {
    public static Catalogue standard() {
        return new Catalogue(List.of(new NudgeLook(), new SprintLook(), new LanderLook(), new SlideLook()));
    }

    /** Every kind of notice that a recording can hold. */
    public static List<Class<? extends Notice>> notices() {
        return Stream.concat(
                        Stream.of(
                                Adjusted.class,
                                Audits.class,
                                CoinWidths.class,
                                Dated.class,
                                Errand.Done.class,
                                Fault.class,
                                Fitted.class,
                                Logs.class,
                                MechIdentity.class,
                                MechPolled.class,
                                Opening.class,
                                PoweringOff.class,
                                Recorded.class,
                                RulesInForce.class,
                                Seeded.class,
                                SensorFound.class,
                                Showing.class,
                                Stored.class,
                                Unseen.class,
                                FrameStatistics.class,
                                Vitals.class,
                                Wiring.class),
                        Stream.concat(Scorekeeper.NOTICES.stream(), League.NOTICES.stream()))
                .toList();
    }

    public List<Game<?>> games() {
        return looks.stream().<Game<?>>map(Look::game).toList();
    }

    public Lineup lineup() {
        return new Lineup(games(), operator -> Home.entrance(operator, ScoreSheet::written));
    }

    Game<?> game(String name) {
        List<String> ids = games().stream().map(game -> game.profile().id()).toList();
        return games().stream()
                .filter(game -> game.profile().id().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException("unknown game '" + name + "'; the games are " + String.join(", ", ids)));
    }
}
