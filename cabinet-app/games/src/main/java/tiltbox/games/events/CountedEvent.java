package tiltbox.games.events;

/** What the books count that is not money. The lower-case name is the key in the store and in exports. */
public enum CountedEvent {
    TILT_WARNINGS("Tilt warnings"),
    TILTS("Tilts"),
    SLAMS("Slams");

    private final String label;

    CountedEvent(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
