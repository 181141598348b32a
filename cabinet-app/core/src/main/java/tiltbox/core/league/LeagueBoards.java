package tiltbox.core.league;

import java.util.List;
import tiltbox.hal.io.WireName;

/** The league's name and the entries on its all-time boards, all of them checked. It comes only when they change. */
@WireName("LeagueNews")
public record LeagueBoards(String name, List<LeagueEntry> entries) implements LeagueNotice {
    static final LeagueBoards NONE = new LeagueBoards("", List.of());
}
