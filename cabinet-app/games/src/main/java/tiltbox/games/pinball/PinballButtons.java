package tiltbox.games.pinball;

import tiltbox.games.Signal;

/** The flipper and plunger buttons, from whichever of the cabinet's controls a player uses. */
final class PinballButtons {
    // A flipper held this long with no other sign of life has been wedged or left, and lets its ball go.
    private static final int LONGEST_HOLD = 60_000;

    private boolean a;
    private boolean b;
    private boolean left;
    private boolean right;
    private boolean plunger;
    private int unchanged;

    /** Whether anything has been pressed since this was last cleared. */
    boolean touched;

    void set(Signal signal, boolean closed) {
        switch (signal) {
            case A -> a = closed;
            case B -> b = closed;
            case FLIP_LEFT -> left = closed;
            case FLIP_RIGHT -> right = closed;
            case DOWN -> plunger = closed;
            default -> throw new IllegalArgumentException(signal + " is not a button of this game");
        }
        touched |= closed;
        unchanged = 0;
    }

    void step() {
        unchanged = Math.min(unchanged + 1, LONGEST_HOLD);
    }

    /** 0 is the left flipper and 1 the right. */
    boolean flips(int side) {
        return unchanged < LONGEST_HOLD && (side == 0 ? a || left : b || right);
    }

    boolean pullsPlunger() {
        return plunger;
    }
}
