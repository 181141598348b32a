package tiltbox.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tiltbox.core.league.LeagueMembership;
import tiltbox.core.league.LinkState;
import tiltbox.core.league.ScoreDelivery;
import tiltbox.games.Game;
import tiltbox.games.GameProfile;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.Notice;
import tiltbox.link.LeagueSync;
import tiltbox.link.LinkException;
import tiltbox.printing.JsonText;
import tiltbox.runtime.GameCatalogue;
import tiltbox.store.Outbox;

@Command(name = "status", description = "Cabinet: show its league, and how its scores have fared.")
final class LeagueStatusCommand extends LeagueSubcommand implements Callable<Integer> {
    @Option(names = "--send", description = "First calls the league and sends what waits. Exits with 1 if that fails.")
    private boolean send;

    @Option(names = "--json", description = "Prints it as JSON.")
    private boolean json;

    @Override
    public Integer call() throws InterruptedException {
        Outbox outbox = new Outbox(folder());
        LinkState link = send && outbox.membership().joined() ? round(outbox) : null;
        LeagueMembership membership = outbox.membership();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("address", membership.address());
        fields.put("cabinet", membership.cabinet());
        fields.put("waiting", membership.waiting());
        fields.put("accepted", membership.accepted());
        fields.put("refused", membership.refused());
        fields.put("refusal", membership.refusal());
        if (link != null) {
            fields.put("link", EnumNames.of(link.kind()));
            fields.put("detail", link.detail().toString());
        }
        if (json) {
            out().println(JsonText.of(fields));
        } else if (membership.joined()) {
            fields.values().removeIf(""::equals);
            fields.forEach((name, value) -> out().printf("%-9s %s%n", name, value));
        } else {
            out().println("This cabinet is in no league; `tiltbox league join ADDRESS` puts it in one.");
        }
        return send && (link == null || link.kind() != LinkState.Kind.ONLINE) ? Main.CHECK_FAILED : 0;
    }

    private LinkState round(Outbox outbox) throws InterruptedException {
        List<GameProfile> games =
                GameCatalogue.standard().games().stream().map(Game::profile).toList();
        Consumer<Notice> store = notice -> {
            if (notice instanceof ScoreDelivery delivery) {
                outbox.settle(delivery);
            }
        };
        try (LeagueSync sync = new LeagueSync(folder(), outbox.membership().address(), games, false, store)) {
            return sync.round();
        } catch (LinkException trouble) {
            return trouble.state();
        }
    }
}
