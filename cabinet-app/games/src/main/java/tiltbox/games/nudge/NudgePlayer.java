package tiltbox.games.nudge;

import tiltbox.games.pinball.PinballPlayer;
import tiltbox.physics.core.StateHash;

/** How far one player has come towards multiball and the extra ball. */
public final class NudgePlayer extends PinballPlayer {
    /** A bit for each drop target that is down. */
    int dropped;

    int locksLit;
    int locked;
    int multiballs;
    int ramps;
    int skillShots;
    boolean extraBallLit;

    /** Balls locked towards the next multiball. */
    public int locked() {
        return locked;
    }

    public boolean lockLit() {
        return locksLit > 0;
    }

    public int ramps() {
        return ramps;
    }

    public boolean extraBallLit() {
        return extraBallLit;
    }

    @Override
    protected void addProgressTo(StateHash hash) {
        hash.add(dropped)
                .add(locksLit)
                .add(locked)
                .add(multiballs)
                .add(ramps)
                .add(skillShots)
                .add(extraBallLit);
    }
}
