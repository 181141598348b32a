package tiltbox.games.pinball;

import tiltbox.games.sound.Sound;

/** News worth words and a jingle. While one is up, only news of the same rank or higher replaces it. */
public record Callout(String words, int rank, Sound sound) {
    /** How long one stays up, in ms. */
    public static final int SHOWN = 1600;

    public static final Callout PLAYER_JOINS = new Callout("PLAYER JOINS", 0, PinballSounds.AWARD);
    public static final Callout BALL_SEARCH = new Callout("FREEING BALL", 0, PinballSounds.KICK_OUT);
    public static final Callout BALL_SAVED = new Callout("BALL SAVED", 1, PinballSounds.SAVED);
    public static final Callout SHOOT_AGAIN = new Callout("SHOOT AGAIN", 1, PinballSounds.SAVED);
    public static final Callout WARNING = new Callout("WARNING", 3, PinballSounds.WARNING);
    public static final Callout TILT = new Callout("TILT", 3, PinballSounds.TILT);
}
