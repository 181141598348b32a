package tiltbox.runtime;

import java.util.List;
import java.util.stream.Stream;
import tiltbox.core.books.OperatorLogs;
import tiltbox.core.books.PostingsStored;
import tiltbox.core.books.UnseenSwitches;
import tiltbox.core.league.LeagueState;
import tiltbox.core.machine.DateChanged;
import tiltbox.core.machine.GameLineup;
import tiltbox.core.machine.PoweringOff;
import tiltbox.core.machine.SeedChosen;
import tiltbox.core.machine.SystemTask;
import tiltbox.core.menu.home.HomePage;
import tiltbox.core.money.Audits;
import tiltbox.core.money.OpeningBalance;
import tiltbox.core.money.PictureState;
import tiltbox.core.readings.ComputerVitals;
import tiltbox.core.readings.FrameStatistics;
import tiltbox.core.scores.Scorekeeper;
import tiltbox.core.settings.AdjustmentsChanged;
import tiltbox.games.Game;
import tiltbox.games.RulesInForce;
import tiltbox.hal.accelerometer.SensorFound;
import tiltbox.hal.conditioning.coin.CoinWidths;
import tiltbox.hal.conditioning.coin.MechIdentity;
import tiltbox.hal.conditioning.coin.MechPolled;
import tiltbox.hal.gpio.PinAssignment;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.FittedParts;
import tiltbox.hal.io.Notice;
import tiltbox.hal.trace.RecordingHeader;
import tiltbox.printing.ScoreSheet;
import tiltbox.ui.games.lander.LanderLook;
import tiltbox.ui.games.nudge.NudgeLook;
import tiltbox.ui.games.slide.SlideLook;
import tiltbox.ui.games.sprint.SprintLook;
import tiltbox.ui.look.GameLook;

/** The games of a cabinet, in the order in which it offers them. */
public record GameCatalogue(List<GameLook<?>> looks) {
    public static GameCatalogue standard() {
        return new GameCatalogue(List.of(new NudgeLook(), new SprintLook(), new LanderLook(), new SlideLook()));
    }

    /** Every kind of notice that a recording can hold. */
    public static List<Class<? extends Notice>> notices() {
        return Stream.concat(
                        Stream.of(
                                AdjustmentsChanged.class,
                                Audits.class,
                                CoinWidths.class,
                                DateChanged.class,
                                SystemTask.Done.class,
                                Fault.class,
                                FittedParts.class,
                                OperatorLogs.class,
                                MechIdentity.class,
                                MechPolled.class,
                                OpeningBalance.class,
                                PoweringOff.class,
                                RecordingHeader.class,
                                RulesInForce.class,
                                SeedChosen.class,
                                SensorFound.class,
                                PictureState.class,
                                PostingsStored.class,
                                UnseenSwitches.class,
                                FrameStatistics.class,
                                ComputerVitals.class,
                                PinAssignment.class),
                        Stream.concat(Scorekeeper.NOTICES.stream(), LeagueState.NOTICES.stream()))
                .toList();
    }

    public List<Game<?>> games() {
        return looks.stream().<Game<?>>map(GameLook::game).toList();
    }

    public GameLineup lineup() {
        return new GameLineup(games(), menu -> HomePage.entrance(menu, ScoreSheet::written));
    }

    public Game<?> game(String name) {
        List<String> ids = games().stream().map(game -> game.profile().id()).toList();
        return games().stream()
                .filter(game -> game.profile().id().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException("unknown game '" + name + "'; the games are " + String.join(", ", ids)));
    }
}
