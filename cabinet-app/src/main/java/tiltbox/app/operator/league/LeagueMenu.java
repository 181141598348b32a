package tiltbox.app.operator.league;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tiltbox.app.games.Game;
import tiltbox.app.league.League;
import tiltbox.app.league.LinkState;
import tiltbox.app.league.Membership;
import tiltbox.app.league.Standard;
import tiltbox.app.machine.Errand;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.Bulletin;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Qr;
import tiltbox.app.operator.Question;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.Words;

/** The league's row on the menu's first page, and the list behind it. */
public record LeagueMenu(Operator operator) {
    private static final String TITLE = "League";

    public Row row() {
        return withState(Row.of(TITLE, "One leaderboard shared with other cabinets, over the network."))
                .opens(operator, _ -> ListPage.of(operator, TITLE, this::rows));
    }

    private League league() {
        return operator.cabinet().league();
    }

    private Row withState(Row row) {
        if (!league().membership().joined()) {
            return row.value("Off");
        }
        return switch (league().link().kind()) {
            case CONNECTING -> row.value("Connecting");
            case ONLINE -> row.value("Online").mark(Row.Mark.GOOD);
            case OFFLINE -> row.value("Offline").mark(Row.Mark.BAD);
            case BARRED -> row.value("Needs a key").mark(Row.Mark.BAD);
        };
    }

    private List<Row> rows() {
        Membership membership = league().membership();
        List<Row> rows = new ArrayList<>();
        rows.add(withState(Row.of("Link", linkHelp())));
        if (membership.joined()) {
            rows.add(Row.of("Page", "Shows the code that opens " + membership.address())
                    .value(league().name())
                    .opens(operator, _ -> new LeagueCode(new Qr(membership.address()))));
            rows.add(Row.of("Joined as", "The name that the league's owner gave this cabinet.")
                    .value(membership.cabinet()));
            rows.add(Row.of("Scores waiting", "They are stored, and go when the network allows.")
                    .value(Long.toString(membership.waiting())));
            rows.add(Row.of("Scores accepted", "The league has run each one's replay again.")
                    .value(Long.toString(membership.accepted())));
            rows.add(Row.of(
                            "Scores refused",
                            membership.refused() == 0
                                    ? "None has been."
                                    : Words.sentence("The latest was " + membership.refusal()))
                    .value(Long.toString(membership.refused())));
            operator.cabinet().games().forEach(game -> rows.add(standing(game)));
        }
        rows.add(Row.of(
                        "Join from a USB stick",
                        "Reads the league's address and this cabinet's key from " + Errand.JoinLeague.NAME + ".txt.")
                .note("Plug the stick in first.")
                .does(() -> Bulletin.errand(operator, "Join a league", new Errand.JoinLeague())));
        if (membership.joined()) {
            String help = "Forgets the key, and the scores that still wait. Those in the league stay there.";
            Runnable leave = () -> Bulletin.errand(operator, "Leave", new Errand.LeaveLeague());
            rows.add(Row.of("Leave", help)
                    .opens(operator, _ -> new Question(operator, "Leave", help + " Leave?", leave)));
        }
        return rows;
    }

    private String linkHelp() {
        LinkState link = league().link();
        if (!league().membership().joined()) {
            return "This cabinet is in no league, and sends nothing. A league's owner can give you a key.";
        } else if (!link.detail().isEmpty()) {
            return Words.sentence(link.detail().substring(0, 1).toUpperCase(Locale.ROOT)
                    + link.detail().substring(1));
        }
        return link.kind() == LinkState.Kind.ONLINE
                ? "Scores go as they are made, and the boards come every minute."
                : "The first call on the league is under way.";
    }

    private Row standing(Game<?> game) {
        String name = Words.game(game);
        String departure = Standard.departure(game.profile(), operator.cabinet().setup(game.profile(), 0));
        return departure.isEmpty()
                ? Row.of(name, "It is set up as the standard game.")
                        .value("Ranks")
                        .mark(Row.Mark.GOOD)
                : Row.of(name, "Only standard games rank, and here " + departure + ".")
                        .value("Does not rank")
                        .mark(Row.Mark.BAD);
    }
}
