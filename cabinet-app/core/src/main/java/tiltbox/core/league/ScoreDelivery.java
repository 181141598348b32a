package tiltbox.core.league;

import tiltbox.core.books.Write;
import tiltbox.hal.io.WireName;

/**
 * The last word on a score from the league at this address. Once it is stored, the score leaves the outbox.
 *
 * @param refusal empty if the league has the score
 */
@WireName("Delivery")
public record ScoreDelivery(String address, long entry, String refusal) implements LeagueNotice, Write {}
