package tiltbox.ui.games.pinball;

import java.util.List;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;

/**
 * A table's colours.
 *
 * @param guides the tops of the walls
 * @param warm the rails, the sparks and the score's frame
 * @param hot the flippers, the posts and the bob's ring
 * @param cool the frame round the timers
 * @param deep the apron, the cards and the slingshots' plastics
 * @param bumpers taken in turn
 */
public record TablePalette(
        Shade room,
        Shade floor,
        Shade body,
        Shade islands,
        int guides,
        int warm,
        int hot,
        int cool,
        int deep,
        List<Integer> bumpers) {
    public static final int STEEL = 0xFFC4D2F5;
    public static final int DARK_STEEL = 0xFF343C6E;
    public static final int RUBBER = 0xFFFFF1DC;
    public static final int INK = 0xFF0B0820;

    /** From the top of the picture to the bottom. */
    public record Shade(int far, int near) {}

    int bumper(int number) {
        return bumpers.get(number % bumpers.size());
    }

    /** Fills a layer whose top is this far down the screen, the same all across, so the table can move with no seam. */
    void paintRoom(Canvas canvas, double top) {
        canvas.gradient(0, 0, canvas.width(), canvas.height(), roomAt(top), roomAt(top + canvas.height()));
    }

    private int roomAt(double y) {
        return Colour.mix(room.far, room.near, y / Canvas.HEIGHT);
    }
}
