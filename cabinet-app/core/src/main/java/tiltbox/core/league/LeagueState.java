package tiltbox.core.league;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tiltbox.core.books.WriteQueue;
import tiltbox.games.GameProfile;
import tiltbox.games.events.Event;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.Fault;
import tiltbox.hal.text.Text;

/** The league as the machine last heard of it. */
public final class LeagueState implements ReadOnlyLeague {
    private final WriteQueue writeQueue;
    private final Consumer<Event> events;
    private final Consumer<Fault> faults;
    private final Consumer<LeagueMembership> sender;
    private final Map<String, LeagueBoard> boards = new HashMap<>();
    private LeagueMembership membership = LeagueMembership.NONE;
    private LinkState link = LinkState.UNTRIED;
    private LeagueBoards news = LeagueBoards.NONE;

    public LeagueState(
            WriteQueue writeQueue, Consumer<Event> events, Consumer<Fault> faults, Consumer<LeagueMembership> sender) {
        this.writeQueue = writeQueue;
        this.events = events;
        this.faults = faults;
        this.sender = sender;
    }

    public void notice(LeagueNotice notice) {
        switch (notice) {
            case LeagueMembership now -> {
                if (!now.address().equals(membership.address())) {
                    hear(LeagueBoards.NONE);
                    hear(LinkState.UNTRIED);
                }
                membership = now;
                sender.accept(now);
            }
            case LinkState state -> {
                hear(state);
                events.accept(new Event("league-link")
                        .with("state", EnumNames.of(state.kind()))
                        .with("detail", state.detail().toString()));
            }
            case LeagueBoards latest -> {
                hear(latest);
                events.accept(new Event("league-boards")
                        .with("entries", latest.entries().size()));
            }
            case ScoreDelivery delivery -> {
                Event event = new Event("league-delivery")
                        .with("entry", delivery.entry())
                        .with("accepted", delivery.refusal().isEmpty())
                        .with("reason", delivery.refusal());
                writeQueue.write(List.of(delivery), () -> events.accept(event));
            }
        }
    }

    private void hear(LeagueBoards latest) {
        news = latest;
        boards.clear();
    }

    /** Being offline is no fault: the scores wait, and nobody need do anything. */
    private void hear(LinkState state) {
        link = state;
        Text message = state.kind() == LinkState.Kind.BARRED ? Text.of("fault.league", state.detail()) : Text.NONE;
        faults.accept(new Fault(Fault.Kind.LEAGUE, "key", message));
    }

    @Override
    public LeagueMembership membership() {
        return membership;
    }

    public LinkState link() {
        return link;
    }

    @Override
    public String name() {
        return news.name();
    }

    @Override
    public @Nullable LeagueBoard board(GameProfile game) {
        if (!membership.joined() || news.entries().isEmpty()) {
            return null;
        }
        LeagueBoard known = boards.get(game.id());
        if (known == null) {
            known = LeagueBoard.of(game, news.entries());
            boards.put(game.id(), known);
        }
        return known.cabinets().isEmpty() ? null : known;
    }
}
