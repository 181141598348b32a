package tiltbox.hal.conditioning.coin;

/** What one closure of a coin line turned out to be. */
public enum PulseVerdict {
    MONEY,
    /** Static or bounce: it never held contact for long enough. */
    NOISE,
    TOO_LONG,
    /** It began while the acceptor was powering up. */
    POWER_UP,
    /** A kick on the door may have made it. */
    SLAM
}
