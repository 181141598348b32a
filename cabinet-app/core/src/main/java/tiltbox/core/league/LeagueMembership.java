package tiltbox.core.league;

import tiltbox.hal.io.WireName;

/**
 * The league that the books say this cabinet has joined, and how its scores have fared. The store sends it at power-on
 * and whenever the outbox changes.
 *
 * @param address of the league's page; empty if the cabinet is in no league
 * @param cabinet the name that the league gave it
 * @param refusal why the latest of the refused scores was refused
 */
@WireName("Membership")
public record LeagueMembership(
        String address, String cabinet, long waiting, long accepted, long refused, String refusal)
        implements LeagueNotice {
    public static final LeagueMembership NONE = new LeagueMembership("", "", 0, 0, 0, "");

    public boolean joined() {
        return !address.isEmpty();
    }
}
