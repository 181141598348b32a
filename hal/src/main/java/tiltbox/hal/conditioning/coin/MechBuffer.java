package tiltbox.hal.conditioning.coin;

import java.util.List;

/**
 * A ccTalk acceptor's event counter and its last five events, as one poll read them.
 *
 * @param counter 1 to 255, wrapping to 1; it is 0 only until the first event after a restart
 * @param events newest first, each its two bytes as {@code A * 256 + B}: a coin's code and sorter path, or 0 and an
 *     error code
 */
public record MechBuffer(long serial, int counter, List<Integer> events) {
    public static final int DEPTH = 5;

    /** What stands between two readings that the buffer cannot account for. */
    public enum Gap {
        NONE,
        /** More than five events came between two polls, so their number is known. */
        OVERRUN,
        RESTART,
        /** Nothing ties this reading to the last. */
        UNMATCHED
    }

    /**
     * What a reading adds to the one before.
     *
     * @param events oldest first
     * @param missed how many events an overrun lost
     */
    public record News(List<Integer> events, Gap gap, int missed) {}

    /**
     * What is certainly new since an earlier reading. If this one does not continue it, the acceptor has restarted or
     * has filled its buffer since, and either way the events that its counter vouches for are new.
     */
    public News since(MechBuffer last, MechPolled.Link link) {
        if (serial != last.serial) {
            return new News(List.of(), Gap.UNMATCHED, 0);
        }
        boolean restarted = link == MechPolled.Link.RESTARTED || (counter == 0 && last.counter != 0);
        int counted = Math.min(counter, DEPTH);
        int fresh = counter >= last.counter ? counter - last.counter : counter - last.counter + 255;
        if (fresh < DEPTH && events.subList(fresh, DEPTH).equals(last.events.subList(0, DEPTH - fresh))) {
            return restarted ? newest(Math.min(fresh, counted), Gap.RESTART, 0) : newest(fresh, Gap.NONE, 0);
        }
        if (restarted
                || (counter < DEPTH && events.subList(counter, DEPTH).stream().allMatch(event -> event == 0))) {
            return newest(counted, Gap.RESTART, 0);
        }
        if (fresh < DEPTH || link != MechPolled.Link.STEADY) {
            return newest(counted, Gap.UNMATCHED, 0);
        }
        return newest(DEPTH, fresh == DEPTH ? Gap.NONE : Gap.OVERRUN, fresh - DEPTH);
    }

    private News newest(int count, Gap gap, int missed) {
        return new News(List.copyOf(events.subList(0, count).reversed()), gap, missed);
    }
}
