package tiltbox.ui.games.stadium;

import tiltbox.physics.core.SeededRandom;
import tiltbox.ui.display.CachedLayer;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.Sheet;
import tiltbox.ui.look.Easing;
import tiltbox.ui.look.FlatPaint;

/**
 * The crowd, in blocks that get to their feet as the player speeds up. Each tier slides by at its own pace, and is opaque,
 * so that no pixel of the stand is drawn twice.
 */
public final class Grandstand {
    private static final double TOP = 272;
    private static final double ROOF = 19;
    private static final double BOTTOM = 472;
    private static final int TIERS = 3;
    private static final double TIER_HEIGHT = (BOTTOM - TOP - ROOF) / TIERS;
    private static final double RAIL = 3;
    private static final double FRONT_DEPTH = 9.5;
    private static final double TIER_DEPTH = 1.8;
    private static final int SEATS = 15;
    private static final double SEAT = 27;
    private static final double AISLE = 22;
    private static final double BLOCK_WIDTH = SEATS * SEAT + AISLE;
    private static final int PATTERNS = 5;
    private static final int SHADE = 0xFF1C1644;

    /** Under the three a second at which flicker can cause seizures. */
    private static final double BOUNCES_PER_SECOND = 2.2;

    /** Faces that rush past must differ from the dark between them by too little to count as flashes. */
    private static final double MOVING_CONTRAST = 0.6;

    private static final double FLASH_EVERY_SECONDS = 0.55;

    private static final int[] SHIRTS = {
        0xFFB0305C, 0xFF2F5CC0, 0xFF1C7C8C, 0xFFA8622A, 0xFF6C3CB4, 0xFF7C7CA8, 0xFF2C7C54, 0xFF9C2C94, 0xFF38389C
    };
    private static final int[] SKINS = {0xFFA87C6C, 0xFF8C604C, 0xFF60403C, 0xFF9C7060};
    private static final int[] HAIR = {0xFF1C1224, 0xFF3C2420, 0xFF1C1224, 0xFF80602C};

    /** Of the blocks on their sheet, which have room above and below for a tier to look through as they bounce. */
    private static final double BLOCK_PITCH = 88;
    /** Where a block's rail crosses it while it is still. */
    private static final double BLOCK_FOOT = 74;
    /** One below another: the seated patterns, and then the same people cheering. */
    private static final Sheet BLOCKS =
            new Sheet(new CachedLayer("crowd", true, Grandstand::blocks), BLOCK_WIDTH, 2 * PATTERNS * BLOCK_PITCH);

    private Grandstand() {}

    /** Excitement runs from 0 to 1. */
    public static void draw(Canvas canvas, TrackCamera camera, double excitement, boolean calm) {
        double contrast = Easing.between(1, MOVING_CONTRAST, Easing.out(9 * camera.excitement()));
        for (int tier = 0; tier < TIERS; tier++) {
            canvas.push().veil(SHADE, 1 - contrast * (1 - 0.08 * tier));
            tier(canvas, camera, tier, excitement, calm);
            canvas.pop();
        }
        for (int tier = 1; tier < TIERS; tier++) {
            canvas.gradient(0, BOTTOM - tier * TIER_HEIGHT - RAIL, camera.width(), RAIL, 0xFF3C3878, SHADE);
        }
        roof(canvas, camera.width());
        if (!calm) {
            photographer(canvas, camera, excitement);
        }
    }

    private static void tier(Canvas canvas, TrackCamera camera, int tier, double excitement, boolean calm) {
        double depth = FRONT_DEPTH + tier * TIER_DEPTH;
        double size = TrackCamera.shrink(depth) / TrackCamera.shrink(FRONT_DEPTH);
        // Neighbours overlap by a little of their aisle, which leaves no crack.
        double metres = (BLOCK_WIDTH - 2) / camera.scale(FRONT_DEPTH);
        double high = TIER_HEIGHT / size;
        for (int i = camera.first(metres, depth); camera.x(i * metres, depth) < camera.width(); i++) {
            boolean cheering = excitement > 0.9 * SeededRandom.scatter(i, tier) - 0.08;
            double bounce =
                    calm ? 0 : Easing.pulse(camera.clock() + SeededRandom.scatter(i, tier + TIERS), BOUNCES_PER_SECOND);
            int block = Math.floorMod(i + 2 * tier, PATTERNS) + (cheering ? PATTERNS : 0);
            double foot = block * BLOCK_PITCH + BLOCK_FOOT + (1.5 + 6 * excitement) * bounce;
            canvas.push().translate(camera.x(i * metres, depth), BOTTOM - tier * TIER_HEIGHT);
            canvas.scale(size, size).translate(0, -foot).part(BLOCKS, 0, foot - high, BLOCK_WIDTH, high);
            canvas.pop();
        }
    }

    private static void blocks(Canvas canvas) {
        FlatPaint.block(canvas, 0, 0, canvas.width(), canvas.height(), SHADE);
        for (int i = 0; i < 2 * PATTERNS; i++) {
            for (int row = 1; row >= 0; row--) {
                for (int seat = 0; seat < SEATS - row; seat++) {
                    long who = 100L * (2 * (i % PATTERNS) + row) + seat;
                    double x = AISLE / 2 + SEAT * (seat + 0.5 * row + 0.35 + 0.3 * SeededRandom.scatter(who, 0));
                    double neck = i * BLOCK_PITCH + BLOCK_FOOT - 13 - 22 * row - 5 * SeededRandom.scatter(who, 1);
                    canvas.push().translate(x, neck).scale(0.88, 0.88).veil(SHADE, 0.12 * row);
                    spectator(canvas, who, i >= PATTERNS);
                    canvas.pop();
                }
            }
        }
    }

    private static void roof(Canvas canvas, double width) {
        canvas.gradient(0, TOP, width, 16, 0xFF0E0A28, 0xFF1B1440);
        FlatPaint.block(canvas, 0, TOP + 16, width, 3, 0xFFFF9440);
        canvas.gradient(0, TOP + ROOF, width, 24, 0x60FF7040, 0x00FF7040);
    }

    /** One flash at a time in the whole stand, and fewer than two a second. */
    private static void photographer(Canvas canvas, TrackCamera camera, double excitement) {
        double turns = camera.clock() / FLASH_EVERY_SECONDS;
        long turn = (long) Math.floor(turns);
        double light = 1 - Easing.out(2 * (turns - turn));
        if (SeededRandom.scatter(turn, 0) < 0.3 + excitement) {
            double x = camera.width() * SeededRandom.scatter(turn, 1);
            double y = Easing.between(TOP + 50, BOTTOM - 30, SeededRandom.scatter(turn, 2));
            int white = Colour.fade(Colour.WHITE, light);
            canvas.glow(x, y, 30, white);
            canvas.glow(x, y, 70, 4, white);
            canvas.glow(x, y, 4, 46, white);
        }
    }

    /** About the neck. */
    private static void spectator(Canvas canvas, long who, boolean cheering) {
        int shirt = pick(SHIRTS, who, 2);
        int skin = pick(SKINS, who, 3);
        double zeal = SeededRandom.scatter(who, 4);
        for (int side = -1; cheering && side <= 1; side += 2) {
            if (zeal > (side < 0 ? 0.45 : 0.15)) {
                canvas.shape()
                        .moveTo(9 * side, 6)
                        .lineTo(14 * side, -8)
                        .lineTo(13 * side, -22)
                        .stroke(4.5, skin);
            }
        }
        if (cheering && zeal > 0.86) {
            canvas.shape().box(-16, -31, 32, 10, 2).fill(Colour.lit(shirt, 1.3));
        }
        canvas.shape().box(-12, 0, 24, 30, 9).fillLinear(0, 6, shirt, 0, 30, Colour.mix(shirt, SHADE, 0.8));
        canvas.shape().circle(0, -9, 7.8).fill(pick(HAIR, who, 5));
        canvas.shape().ellipse(0, -6, 6.4, 6.8).fill(skin);
    }

    private static int pick(int[] colours, long who, int trait) {
        return colours[(int) (colours.length * SeededRandom.scatter(who, trait))];
    }
}
