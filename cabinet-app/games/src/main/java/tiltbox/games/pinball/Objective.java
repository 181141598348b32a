package tiltbox.games.pinball;

import tiltbox.physics.pinball.table.Shot;

/** The one thing to do next. The screen names it and lights its shot, and the pilot aims for that. */
public interface Objective {
    /** The message that names what it wins. */
    String prizeKey();

    /** The message that says what to do. */
    String howKey();

    Shot shot();

    /** False while the way to it is not a flip. */
    boolean lightsShot();
}
