package tiltbox.core.money;

import tiltbox.games.events.Event;

/**
 * A coin that has been stored, or dropped in a test.
 *
 * @param test whether it bought nothing
 */
public record CountedCoin(String slot, int value, boolean test) {
    public Event event() {
        return new Event(test ? "coin-test" : "coin").with("slot", slot).with("value", value);
    }
}
