package tiltbox.link;

import java.io.IOException;
import java.nio.file.Path;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.text.Explanation;
import tiltbox.hal.text.Text;
import tiltbox.link.protocol.LeagueApi;
import tiltbox.store.Outbox;

/** Puts the cabinet whose books are in this folder into a league, or takes it out. It may be running. */
public record LeagueEnrolment(Path folder) {
    /** Stores nothing unless the league knows the key. Returns what to tell the operator. */
    public Text join(Credentials credentials) throws LinkException, IOException, InterruptedException {
        Outbox outbox = new Outbox(folder);
        var _ = outbox.membership(); // a folder that cannot hold books fails here, before the key is written
        try (LeagueClient client = new LeagueClient()) {
            LeagueApi.Welcome welcome = client.greet(credentials);
            credentials.write(folder);
            outbox.join(credentials.address().toString(), welcome.cabinet());
            return Text.of(
                    "link.joined",
                    welcome.league(),
                    welcome.cabinet(),
                    outbox.membership().waiting());
        }
    }

    public void leave() throws IOException {
        Outbox outbox = new Outbox(folder);
        boolean joined = outbox.membership().joined();
        Credentials.forget(folder); // books restored from before the joining have a key beside them all the same
        if (!joined) {
            throw new BadInputException(Explanation.of("link.not_joined", folder));
        }
        outbox.leave();
    }
}
