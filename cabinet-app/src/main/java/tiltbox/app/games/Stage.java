package tiltbox.app.games;

import tiltbox.app.events.Event;
import tiltbox.app.events.Tally;
import tiltbox.app.sound.Speaker;

/** What rules can do to the world. Nothing comes back, so a game plays the same whoever is listening. */
public interface Stage {
    /** For a demo or a replay, which must leave no mark but its sound. */
    static Stage unrecorded(Speaker speaker) {
        return new Stage() {
            @Override
            public Speaker speaker() {
                return speaker;
            }

            @Override
            public void announce(Event event) {}

            @Override
            public void count(Tally tally) {}

            @Override
            public void knock() {}
        };
    }

    Speaker speaker();

    void announce(Event event);

    void count(Tally tally);

    /** Fires the knocker, for something that the whole arcade should hear of. */
    void knock();
}
