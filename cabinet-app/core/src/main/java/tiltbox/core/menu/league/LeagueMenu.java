package tiltbox.core.menu.league;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tiltbox.core.league.LeagueMembership;
import tiltbox.core.league.LeagueState;
import tiltbox.core.league.LinkState;
import tiltbox.core.league.RankedSetups;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.SystemTask;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MenuText;
import tiltbox.core.menu.MessagePage;
import tiltbox.core.menu.QrCode;
import tiltbox.core.menu.YesNoPage;
import tiltbox.games.Game;

/** The league's row on the menu's first page, and the list behind it. */
public record LeagueMenu(MenuMode menu) {
    private static final String TITLE = "League";

    public MenuRow row() {
        return withState(MenuRow.of(TITLE, "One leaderboard shared with other cabinets, over the network."))
                .opens(menu, _ -> ListPage.of(menu, TITLE, this::rows));
    }

    private LeagueState league() {
        return menu.cabinet().league();
    }

    private MenuRow withState(MenuRow row) {
        if (!league().membership().joined()) {
            return row.value("Off");
        }
        return switch (league().link().kind()) {
            case CONNECTING -> row.value("Connecting");
            case ONLINE -> row.value("Online").mark(MenuRow.Mark.GOOD);
            case OFFLINE -> row.value("Offline").mark(MenuRow.Mark.BAD);
            case BARRED -> row.value("Needs a key").mark(MenuRow.Mark.BAD);
        };
    }

    private List<MenuRow> rows() {
        LeagueMembership membership = league().membership();
        List<MenuRow> rows = new ArrayList<>();
        rows.add(withState(MenuRow.of("Link", linkHelp())));
        if (membership.joined()) {
            rows.add(MenuRow.of("Page", "Shows the code that opens " + membership.address())
                    .value(league().name())
                    .opens(menu, _ -> new LeagueQrPage(new QrCode(membership.address()))));
            rows.add(MenuRow.of("Joined as", "The name that the league's owner gave this cabinet.")
                    .value(membership.cabinet()));
            rows.add(MenuRow.of("Scores waiting", "They are stored, and go when the network allows.")
                    .value(Long.toString(membership.waiting())));
            rows.add(MenuRow.of("Scores accepted", "The league has run each one's replay again.")
                    .value(Long.toString(membership.accepted())));
            rows.add(MenuRow.of(
                            "Scores refused",
                            membership.refused() == 0
                                    ? "None has been."
                                    : MenuText.sentence("The latest was " + membership.refusal()))
                    .value(Long.toString(membership.refused())));
            menu.cabinet().offer().games().forEach(game -> rows.add(standing(game)));
        }
        rows.add(MenuRow.of(
                        "Join from a USB stick",
                        "Reads the league's address and this cabinet's key from " + SystemTask.JoinLeague.NAME
                                + ".txt.")
                .note("Plug the stick in first.")
                .does(() -> MessagePage.task(menu, "Join a league", new SystemTask.JoinLeague())));
        if (membership.joined()) {
            String help = "Forgets the key, and the scores that still wait. Those in the league stay there.";
            Runnable leave = () -> MessagePage.task(menu, "Leave", new SystemTask.LeaveLeague());
            rows.add(MenuRow.of("Leave", help).opens(menu, _ -> new YesNoPage(menu, "Leave", help + " Leave?", leave)));
        }
        return rows;
    }

    private String linkHelp() {
        LinkState link = league().link();
        if (!league().membership().joined()) {
            return "This cabinet is in no league, and sends nothing. A league's owner can give you a key.";
        } else if (!link.detail().isEmpty()) {
            return MenuText.sentence(link.detail().toString().substring(0, 1).toUpperCase(Locale.ROOT)
                    + link.detail().toString().substring(1));
        }
        return link.kind() == LinkState.Kind.ONLINE
                ? "Scores go as they are made, and the boards come every minute."
                : "The first call on the league is under way.";
    }

    private MenuRow standing(Game<?> game) {
        String name = MenuText.game(game);
        String departure = RankedSetups.departure(game.profile(), menu.cabinet().setup(game.profile(), 0));
        return departure.isEmpty()
                ? MenuRow.of(name, "It is set up as the standard game.")
                        .value("Ranks")
                        .mark(MenuRow.Mark.GOOD)
                : MenuRow.of(name, "Only standard games rank, and here " + departure + ".")
                        .value("Does not rank")
                        .mark(MenuRow.Mark.BAD);
    }
}
