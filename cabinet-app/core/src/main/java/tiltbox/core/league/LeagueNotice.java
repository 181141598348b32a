package tiltbox.core.league;

import tiltbox.hal.io.Notice;

/** What the books and the link say of the league. */
public sealed interface LeagueNotice extends Notice permits LeagueBoards, LeagueMembership, LinkState, ScoreDelivery {}
