package tiltbox.core.league;

import org.jspecify.annotations.Nullable;
import tiltbox.games.GameProfile;

/** What a screen may know of the league. Asking again allocates nothing. */
public interface ReadOnlyLeague {
    LeagueMembership membership();

    /** Empty until the league has been heard from. */
    String name();

    /** Null if there is nothing to show. */
    @Nullable
    LeagueBoard board(GameProfile game);
}
