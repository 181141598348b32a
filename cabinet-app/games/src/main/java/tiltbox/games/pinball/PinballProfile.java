package tiltbox.games.pinball;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tiltbox.games.GameProfile;
import tiltbox.games.InstructionLine;
import tiltbox.games.InstructionLine.Gesture;
import tiltbox.games.ScoreKind;
import tiltbox.games.Signal;
import tiltbox.games.settings.Adjustment;

/** The controls, the card and the tilt adjustments that every pinball game declares. */
public final class PinballProfile {
    static final Adjustment<Integer> WARNINGS = Adjustment.whole(
            "tilt.warnings", "Tilt warnings", "Warnings on each ball. The next touch of the ring tilts.", 2, 0, 9, "");
    static final Adjustment<Integer> RING_GAP = Adjustment.whole(
            "tilt.gap", "Warning gap", "Touches of a real ring within this time count as one.", 1000, 100, 5000, "ms");

    private PinballProfile() {}

    public static GameProfile of(String id, String title, String tagline, Adjustment<?>... own) {
        List<Adjustment<?>> adjustments = new ArrayList<>(List.of(own));
        adjustments.addAll(List.of(WARNINGS, RING_GAP));
        return new GameProfile(
                id,
                title,
                tagline,
                1,
                1000,
                PlayerTurns.MOST_PLAYERS,
                ScoreKind.POINTS,
                Set.of(
                        Signal.A,
                        Signal.B,
                        Signal.FLIP_LEFT,
                        Signal.FLIP_RIGHT,
                        Signal.DOWN,
                        Signal.MOTION_X,
                        Signal.MOTION_Y,
                        Signal.RING,
                        Signal.JOINED),
                true,
                List.of(
                        new InstructionLine(Gesture.STICK_HOLD_DOWN, "HOLD TO PLUNGE"),
                        new InstructionLine(Gesture.FLIPPERS, "FLIP"),
                        new InstructionLine(Gesture.SHOVE, "NUDGE, GENTLY")),
                List.copyOf(adjustments));
    }
}
