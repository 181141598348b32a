package tiltbox.server;

import java.util.Locale;
import tiltbox.core.scores.InitialsFilter;
import tiltbox.link.protocol.ResponseCode;

/**
 * What a cabinet says that a replay is worth.
 *
 * @param player from 1
 */
record ScoreClaim(String initials, long score, int player) {
    static ScoreClaim in(QueryParameters query) throws RefusedRequestException {
        String initials = query.text("initials").toUpperCase(Locale.ROOT);
        if (!InitialsFilter.allowed(initials)) {
            throw new RefusedRequestException(
                    ResponseCode.BAD_ENTRY, "initials are up to three of A to Z and 0 to 9, and spell nothing foul");
        }
        String score = query.text("score");
        if (!score.matches("[1-9]\\d{0,17}")) {
            throw new RefusedRequestException(ResponseCode.BAD_ENTRY, "score must be a whole number above 0");
        }
        String player = query.text("player");
        if (!player.matches("[1-9]?")) {
            throw new RefusedRequestException(ResponseCode.BAD_ENTRY, "player must be from 1 to 9");
        }
        return new ScoreClaim(initials, Long.parseLong(score), player.isEmpty() ? 1 : Integer.parseInt(player));
    }
}
