package tiltbox.link;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tiltbox.core.league.LeagueBoard;
import tiltbox.core.league.LeagueBoards;
import tiltbox.core.league.LeagueEntry;
import tiltbox.core.scores.HighScore;
import tiltbox.core.scores.InitialsFilter;
import tiltbox.games.GameProfile;
import tiltbox.games.Score;
import tiltbox.link.protocol.LeagueApi;
import tiltbox.link.protocol.PrintableText;

/** Lets through only what a cabinet could have put on a board itself. Places are not taken on trust, but worked out again. */
final class ReplyValidator {
    /** Twelve digits still fit a row. */
    private static final long HIGHEST_SCORE = 999_999_999_999L;

    private ReplyValidator() {}

    /** A game that this cabinet does not have, and any row that fails, is left out. */
    static LeagueBoards of(LeagueApi.Listing listing, List<GameProfile> games) {
        List<LeagueEntry> entries = new ArrayList<>();
        for (GameProfile game : games) {
            Set<Long> ids = new HashSet<>();
            List<LeagueEntry> sound = listing.boards().stream()
                    .filter(board -> board.game().equals(game.id()))
                    .flatMap(board -> board.entries().stream())
                    .filter(row -> isSound(row) && ids.add(row.id()))
                    .map(row -> entry(game, row))
                    .toList();
            LeagueBoard ranked = LeagueBoard.of(game, sound);
            for (int i = 0; i < ranked.cabinets().size(); i++) {
                entries.add(new LeagueEntry(
                        ranked.board().rows().get(i).entry(), ranked.cabinets().get(i)));
            }
        }
        return new LeagueBoards(
                PrintableText.isName(listing.league()) ? listing.league() : "League", List.copyOf(entries));
    }

    private static boolean isSound(LeagueApi.Row row) {
        return row.score() > 0
                && row.score() <= HIGHEST_SCORE
                && row.rulesVersion() > 0
                && InitialsFilter.allowed(row.initials())
                && PrintableText.isName(row.cabinet());
    }

    /** The screen shows no date, so none is kept. */
    private static LeagueEntry entry(GameProfile game, LeagueApi.Row row) {
        Score score = new Score(row.score(), row.marked(), 0);
        return new LeagueEntry(
                new HighScore(
                        row.id(), game.id(), row.rulesVersion(), score, row.initials(), "", HighScore.Status.RANKED),
                row.cabinet());
    }
}
