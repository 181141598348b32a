package tiltbox.hal.io;

import org.jspecify.annotations.Nullable;

/** Which way a desktop shove pushes the cabinet: x is to the right, y away from the player. */
public enum ShoveDirection {
    LEFT(-1, 0),
    RIGHT(1, 0),
    FORWARD(0, 1);

    private final int x;
    private final int y;

    ShoveDirection(int x, int y) {
        this.x = x;
        this.y = y;
    }

    /** The shove that the stick gives where there is no sensor; null for any other input. */
    public static @Nullable ShoveDirection byStick(Input input) {
        return switch (input) {
            case LEFT -> LEFT;
            case RIGHT -> RIGHT;
            case UP -> FORWARD;
            default -> null;
        };
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }
}
