package tiltbox.games.pinball;

import tiltbox.games.sound.Sound;

/** News worth a message and a jingle. While one is up, only news of the same rank or higher replaces it. */
public record Callout(String key, int rank, Sound sound) {
    /** How long one stays up, in ms. */
    public static final int SHOWN = 1600;

    public static final Callout PLAYER_JOINS = new Callout("pinball.callout.player_joins", 0, PinballSounds.AWARD);
    public static final Callout BALL_SEARCH = new Callout("pinball.callout.ball_search", 0, PinballSounds.KICK_OUT);
    public static final Callout BALL_SAVED = new Callout("pinball.callout.ball_saved", 1, PinballSounds.SAVED);
    public static final Callout SHOOT_AGAIN = new Callout("pinball.callout.shoot_again", 1, PinballSounds.SAVED);
    public static final Callout WARNING = new Callout("pinball.callout.warning", 3, PinballSounds.WARNING);
    public static final Callout TILT = new Callout("pinball.tilt", 3, PinballSounds.TILT);
}
