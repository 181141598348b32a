package tiltbox.hal.io;

import java.util.List;

/** One player's place at the panel. What belongs to the whole cabinet, such as a coin or its motion, goes with the first. */
public enum Seat {
    FIRST,
    SECOND;

    public static final List<Seat> ALL = List.of(values());

    /** From 0. Replays store it, so add only to the end. */
    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }
}
