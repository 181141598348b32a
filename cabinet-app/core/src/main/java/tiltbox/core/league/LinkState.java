package tiltbox.core.league;

import tiltbox.hal.io.WireName;
import tiltbox.hal.text.Text;

/**
 * How the latest call on the league went.
 *
 * @param detail what is wrong, as a clause; or empty
 */
@WireName("LinkState")
public record LinkState(Kind kind, Text detail) implements LeagueNotice {
    static final LinkState UNTRIED = new LinkState(Kind.CONNECTING, Text.NONE);

    public enum Kind {
        CONNECTING,
        ONLINE,
        /** It may mend by itself. */
        OFFLINE,
        /** The key is missing, wrong or revoked, so somebody must join again. */
        BARRED
    }
}
