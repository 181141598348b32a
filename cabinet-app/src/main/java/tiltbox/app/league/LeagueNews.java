package tiltbox.app.league;

import java.util.List;
import tiltbox.hal.io.Notice;
import tiltbox.hal.io.WireName;

/** The league's name and the entries on its all-time boards, all of them checked. It comes only when they change. */
@WireName("LeagueNews")
public record LeagueNews(String name, List<LeagueEntry> entries) implements Notice {
    static final LeagueNews NONE = new LeagueNews("", List.of());
}
