package tiltbox.physics.sprint;

/** The schoolyard cheat of twanging a ruler on the buttons, offered openly: hold a button, and it taps for you. */
public final class RulerCheat {
    static final int TAPS_PER_SECOND = 16;

    /** Long enough to read the warning and let go, so that nobody is marked by accident. */
    private static final int WARNING_STEPS = Runner.STEPS_PER_SECOND / 2;

    private boolean held;
    private int heldSteps;

    public void hold(boolean down) {
        held = down;
        heldSteps = 0;
    }

    public void step() {
        if (held && heldSteps < WARNING_STEPS) {
            heldSteps++;
        }
    }

    public boolean held() {
        return held;
    }

    /** How much of the warning has passed, from 0 to 1. */
    public double warned() {
        return (double) heldSteps / WARNING_STEPS;
    }

    public boolean twanging() {
        return heldSteps == WARNING_STEPS;
    }
}
