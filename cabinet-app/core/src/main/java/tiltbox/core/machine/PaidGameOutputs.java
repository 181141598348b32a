package tiltbox.core.machine;

import tiltbox.games.GameOutputs;
import tiltbox.games.events.CountedEvent;
import tiltbox.games.events.Event;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Output;

/** The stage of a game that somebody has paid for: everything that it does is real. */
record PaidGameOutputs(Cabinet cabinet) implements GameOutputs {
    private static final int KNOCK_MILLIS = 30;

    @Override
    public Speaker speaker() {
        return cabinet.speaker();
    }

    @Override
    public void announce(Event event) {
        cabinet.announce(event);
    }

    @Override
    public void count(CountedEvent tally) {
        cabinet.till().count(tally);
    }

    @Override
    public void knock() {
        cabinet.outputs().pulse(Output.KNOCKER, KNOCK_MILLIS);
    }
}
