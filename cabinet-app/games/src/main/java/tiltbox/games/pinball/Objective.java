package tiltbox.games.pinball;

import tiltbox.physics.pinball.table.Shot;

/** The one thing to do next. The screen names it and lights its shot, and the pilot aims for that. */
public interface Objective {
    String prize();

    String how();

    Shot shot();

    /** False while the way to it is not a flip. */
    boolean lightsShot();
}
