package tiltbox.ui.loop;

/** What the screen is being used for, which says how its frames may be judged and changed. */
public enum Occasion {
    /** Its frames do other work too, and say nothing of what the machine can hold. */
    WARMING_UP,
    /** Nobody minds if the monitor goes dark for a moment. */
    UNATTENDED,
    /** A page is fading in or a film is showing, so the last frames say little of the next, and no press is urgent. */
    FADING_IN,
    IN_USE
}
