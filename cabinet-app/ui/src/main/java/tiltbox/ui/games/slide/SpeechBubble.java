package tiltbox.ui.games.slide;

import java.util.List;
import org.joml.Vector3d;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.look.Easing;

/** What a passenger has to say on coming to rest, in a speech bubble. */
final class SpeechBubble {
    private static final double SECONDS = 1.35;
    private static final double SIZE = 30;

    private static final List<String> BANKER =
            List.of("I'M ON A CALL!", "MY BONUS!", "I'LL SUE!", "DO I GET MILES?", "RECEIPT, PLEASE");
    private static final List<String> TOURIST =
            List.of("IS THIS SPAIN?", "MY DUCKS!", "WHERE'S THE POOL?", "TWO STARS", "WAS THAT LUNCH?");
    private static final List<String> GRANNY =
            List.of("AGAIN! AGAIN!", "MY TEETH!", "THAT FIXED MY HIP", "LOVELY, DEAR", "WHEEE!");
    private static final List<String> ROCKER = List.of("MY HAIR!", "THANK YOU, OSLO!", "HEAVY, MAN", "MUM?", "ENCORE!");
    private static final List<String> CREW = List.of("WE HAVE LANDED");

    private SpeechBubble() {}

    /** The line for the passenger who is so many after the first of their kind. */
    static String of(Outfit.Kind kind, int turn) {
        List<String> lines = switch (kind) {
            case BANKER -> BANKER;
            case TOURIST -> TOURIST;
            case GRANNY -> GRANNY;
            case ROCKER -> ROCKER;
            case CAPTAIN, STEWARD -> CREW;
        };
        return lines.get(turn % lines.size());
    }

    /** The bubble stays by the landing, clear of the next arrival's path, while its tail follows the speaker's head. */
    static void draw(SolidPainter brush, String words, double landing, Vector3d head, double age) {
        if (age >= SECONDS) {
            return;
        }
        Canvas canvas = brush.canvas;
        double half = canvas.textWidth(words, SIZE) / 2 + 14;
        boolean portrait = canvas.portrait();
        SlideCamera camera = brush.camera.project(landing, 0, 0);
        double x = Math.min(camera.x + (portrait ? 70 : half + 40), canvas.width() - half - 10);
        double y = camera.y + (portrait ? 75 : 45);
        camera.project(head);
        double root = Math.clamp(camera.x - x, 30 - half, half - 30);
        double reach = Math.min(0.8, 58 / Math.hypot(camera.x - x - root, camera.y - y));
        double swell = Easing.pop(age / 0.2) * Easing.out((SECONDS - age) / 0.12);
        canvas.push().translate(x, y).scale(swell, swell);
        canvas.shape()
                .moveTo(root - 16, 0)
                .lineTo(root + reach * (camera.x - x - root), reach * (camera.y - y))
                .lineTo(root + 24, 0)
                .fill(Colour.WHITE);
        canvas.shape().box(-half, -22, 2 * half, 44, 20).fill(Colour.WHITE);
        canvas.sign(words, 0, 0, SIZE, Align.CENTRE, SolidPainter.INK);
        canvas.pop();
    }
}
