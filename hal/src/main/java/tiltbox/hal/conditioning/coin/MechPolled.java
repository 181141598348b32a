package tiltbox.hal.conditioning.coin;

import tiltbox.hal.io.WireName;

/** A ccTalk acceptor's buffer has changed, or has been read for the first time in a while. */
@WireName("MechPolled")
public record MechPolled(MechBuffer buffer, Link link) implements CoinNotice {
    /** What the driver knows of the time since the reading before. */
    public enum Link {
        STEADY,
        /** The program has just started, or polls went unanswered. */
        RESUMED,
        /** The acceptor had forgotten its inhibit settings. */
        RESTARTED
    }
}
