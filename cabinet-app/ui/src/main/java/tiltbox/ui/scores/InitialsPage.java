package tiltbox.ui.scores;

import java.util.List;
import tiltbox.core.scores.InitialsEntry;
import tiltbox.core.scores.InitialsFilter;
import tiltbox.core.scores.Placing;
import tiltbox.games.InstructionLine.Gesture;
import tiltbox.games.Score;
import tiltbox.hal.io.Seat;
import tiltbox.hal.text.Text;
import tiltbox.ui.display.Align;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.Painter;
import tiltbox.ui.display.TextLine;
import tiltbox.ui.look.Backdrop;
import tiltbox.ui.look.ControlPicture;
import tiltbox.ui.look.CountdownRing;
import tiltbox.ui.look.Easing;
import tiltbox.ui.look.FlatPaint;
import tiltbox.ui.look.NeonText;
import tiltbox.ui.look.Theme;
import tiltbox.ui.look.ViewContext;

/** A player's moment: the score and its place, three tiles for the initials, and the wheel that fills them. */
public final class InitialsPage {
    private static final NeonText RECORD = new NeonText(Text.of("initials.heading.record"), Theme.GOLD);
    private static final NeonText HIGH_SCORE = new NeonText(Text.of("initials.heading.all_time"), Theme.CYAN);
    private static final NeonText TODAY = new NeonText(Text.of("initials.heading.today"), Theme.CYAN);
    private static final NeonText CHALLENGE = new NeonText(Text.of("initials.heading.challenge"), Theme.PINK);
    private static final NeonText TOURNAMENT = new NeonText(Text.of("board.tournament"), Theme.GOLD);
    private static final NeonText ASSISTED = new NeonText(Text.of("initials.heading.assisted"), Theme.PINK);

    /** Between them they draw each of its layers. */
    public static final List<Painter> SCENERY =
            List.of(RECORD::draw, HIGH_SCORE::draw, TODAY::draw, CHALLENGE::draw, TOURNAMENT::draw, ASSISTED::draw);

    private static final double TILES_Y = 508;
    private static final double WHEEL_Y = 690;
    private static final int DRUM = 0xFF0B0C25;
    private static final double WHEEL_PITCH = 92;
    private static final double CONTROLS_Y = 826;
    private static final double REFUSAL_SECONDS = 2.5;

    private InitialsPage() {}

    /** Covers the canvas, and allocates nothing. The uptime, in seconds, is for the backdrop. */
    public static void draw(
            Canvas canvas,
            InitialsEntry entry,
            Seat seat,
            boolean unheard,
            int accent,
            ViewContext here,
            double uptime) {
        Placing placing = entry.placing();
        double seconds = entry.seconds();
        Backdrop.draw(canvas, accent, uptime);
        // In portrait there is no sky beside the words, and the sparks must not fight them.
        canvas.push().fade(canvas.portrait() ? 0.3 : 1);
        Fireworks.draw(canvas, here.calm() ? 0 : rockets(placing), accent, seconds);
        canvas.pop();

        double landed = Easing.pop(3 * seconds);
        canvas.push().translate(canvas.width() / 2, 88).scale(landed, landed);
        heading(placing).draw(canvas, 0, 0, Math.min(1000, canvas.width() - 10), 190);
        canvas.pop();

        canvas.push().fade(Easing.out(4 * seconds));
        score(canvas, placing);
        prompt(canvas, entry, unheard);
        tiles(canvas, entry, accent);
        wheel(canvas, entry, accent);
        controls(canvas, here, seat, seconds);
        canvas.pop();
    }

    private static NeonText heading(Placing placing) {
        if (placing.entry().score().marked()) {
            return ASSISTED;
        } else if (placing.entry().inChallenge()) {
            return placing.entry().inTournament() ? TOURNAMENT : CHALLENGE;
        }
        return placing.isRecord() ? RECORD : placing.allTime() > 0 ? HIGH_SCORE : TODAY;
    }

    /** Fireworks are for the medals of all time, and the best of the day. */
    private static int rockets(Placing placing) {
        boolean medal = placing.today() == 1 || (placing.allTime() > 0 && Medals.won(placing.allTime()));
        return placing.isRecord() ? 6 : medal && !placing.entry().score().marked() ? 2 : 0;
    }

    private static void score(Canvas canvas, Placing placing) {
        double middle = canvas.width() / 2;
        double room = canvas.width() - 36;
        Score score = placing.entry().score();
        TextLine line = Theme.score(canvas.line(), placing.game().scoring(), score.value())
                .add(score.marked() ? "*" : "");
        canvas.text(
                line, middle, 220, canvas.fit(line, 104, room), Align.CENTRE, Theme.TEXT, Colour.fade(Theme.GOLD, 0.8));

        line = Medals.standing(canvas, placing);
        if (placing.player() > 0) {
            line.next().add(placing.player()).into("initials.player");
        }
        canvas.text(
                line,
                middle,
                302,
                canvas.fit(line, 46, room),
                Align.CENTRE,
                Medals.colour(placing.place()),
                Theme.SHADOW);
    }

    private static void prompt(Canvas canvas, InitialsEntry entry, boolean unheard) {
        boolean refused = entry.secondsSinceRefusal() < REFUSAL_SECONDS;
        String words = canvas.words(unheard ? "prompt.let_go" : refused ? "initials.refused" : "initials.ask");
        double middle = canvas.width() / 2;
        double y = 378;
        double width = canvas.text(
                words,
                middle - 38,
                y,
                38,
                Align.CENTRE,
                unheard ? Theme.GOLD : refused ? Theme.BAD : Theme.TEXT,
                Theme.SHADOW);

        double x = middle + width / 2 + 10;
        int colour = entry.hurried() ? Theme.BAD : Theme.GOLD;
        CountdownRing.draw(canvas, x, y, 30, entry.secondsLeft(), entry.shareLeft(), colour);
    }

    private static void tiles(Canvas canvas, InitialsEntry entry, int accent) {
        CharSequence letters = entry.letters();
        double refused = entry.secondsSinceRefusal();
        double shake = refused < 0.6 ? 16 * Math.sin(16 * refused) * (1 - refused / 0.6) : 0;
        double beat = Easing.pulse(entry.seconds(), 1.5);
        for (int i = 0; i < InitialsFilter.LETTERS; i++) {
            boolean taken = i < letters.length();
            boolean current = i == letters.length();
            canvas.push().translate(canvas.width() / 2 + 164 * (i - 1) + shake, TILES_Y);
            if (taken || current) {
                canvas.glow(0, 0, 140, Colour.fade(taken ? Theme.GOLD : accent, taken ? 0.35 : 0.3 + 0.3 * beat));
            }
            Theme.panel(
                    canvas, -72, -84, 144, 168, taken ? Theme.GOLD : current ? Colour.WHITE : Colour.fade(accent, 0.6));
            if (taken) {
                double swell = i == letters.length() - 1 ? 1.35 - 0.35 * Easing.out(6 * entry.secondsSinceLetter()) : 1;
                canvas.scale(swell, swell);
                canvas.text(
                        canvas.line().add(letters.charAt(i)),
                        0,
                        -4,
                        128,
                        Align.CENTRE,
                        Theme.GOLD,
                        Colour.fade(Theme.GOLD, 0.6));
            } else {
                int cursor = current ? Colour.fade(Colour.WHITE, 0.35 + 0.65 * beat) : Colour.fade(accent, 0.4);
                FlatPaint.block(canvas, -46, 60, 92, 7, cursor);
                if (current) {
                    choice(canvas, entry.choice(0), 0, -4, 128, Colour.fade(Theme.TEXT, 0.6 + 0.3 * beat));
                }
            }
            canvas.pop();
        }
    }

    /** A drum seen from the side: its letters crowd and fade as they turn away. */
    private static void wheel(Canvas canvas, InitialsEntry entry, int accent) {
        double middle = canvas.width() / 2;
        double radius = Math.min(720, middle + 20);
        canvas.gradient(0, WHEEL_Y - 46, canvas.width(), 92, Colour.mix(DRUM, accent, 0.07), DRUM);
        canvas.glow(middle, WHEEL_Y - 46, radius, 7, accent);
        canvas.glow(middle, WHEEL_Y + 46, radius, 7, accent);
        canvas.glow(middle, WHEEL_Y, 130, 80, Colour.fade(accent, 0.6));
        canvas.shape()
                .box(middle - 47, WHEEL_Y - 54, 94, 108, 16)
                .fill(0xE0141838)
                .stroke(4, Colour.WHITE);

        double lag = entry.direction() * (1 - Easing.out(entry.secondsSinceTurn() / 0.12));
        int reach = entry.full() ? 1 : (int) (radius * Math.PI / 2 / WHEEL_PITCH);
        for (int along = -reach; along <= reach; along++) {
            if (entry.full() && along == (entry.choice(0) == InitialsEntry.END ? 1 : -1)) {
                continue;
            }
            double angle = (along + lag) * WHEEL_PITCH / radius;
            double facing = Math.max(0.01, Math.cos(angle));
            double chosen = Math.max(0, 1 - Math.abs(along + lag));
            canvas.push().translate(middle + radius * Math.sin(angle), WHEEL_Y).scale(facing, 1);
            choice(
                    canvas,
                    entry.choice(along),
                    0,
                    0,
                    56 + 24 * chosen,
                    Colour.fade(Colour.mix(Theme.QUIET, Colour.WHITE, chosen), facing));
            canvas.pop();
        }
    }

    private static void choice(Canvas canvas, int choice, double x, double y, double size, int colour) {
        if (choice == InitialsEntry.END) {
            canvas.sign(
                    canvas.words("initials.end"),
                    x,
                    y,
                    0.5 * size,
                    Align.CENTRE,
                    Colour.fade(Theme.GOOD, (colour >>> 24) / 255.0));
        } else if (choice == InitialsEntry.RUB) {
            canvas.push().translate(x, y).scale(size / 100, size / 100);
            canvas.shape()
                    .moveTo(-42, 0)
                    .lineTo(-18, -27)
                    .lineTo(38, -27)
                    .lineTo(38, 27)
                    .lineTo(-18, 27)
                    .close()
                    .stroke(7, colour);
            canvas.shape()
                    .moveTo(-5, -12)
                    .lineTo(19, 12)
                    .moveTo(19, -12)
                    .lineTo(-5, 12)
                    .stroke(7, colour);
            canvas.pop();
        } else {
            canvas.sign(canvas.line().add(InitialsFilter.ALPHABET.charAt(choice)), x, y, size, Align.CENTRE, colour);
        }
    }

    private static void controls(Canvas canvas, ViewContext here, Seat seat, double seconds) {
        double pitch = Math.min(300, canvas.width() / 3 - 6);
        control(canvas, Gesture.STICK_LEFT_RIGHT, "initials.choose", here, seat, canvas.width() / 2 - pitch, seconds);
        control(canvas, Gesture.HOLD_A, "initials.enter", here, seat, canvas.width() / 2, seconds);
        control(canvas, Gesture.HOLD_B, "initials.back", here, seat, canvas.width() / 2 + pitch, seconds + 0.9);
    }

    private static void control(
            Canvas canvas, Gesture gesture, String effectKey, ViewContext here, Seat seat, double x, double seconds) {
        canvas.haze(x, CONTROLS_Y + 26, 115, 88, Theme.SHADOW);
        ControlPicture.draw(canvas, gesture, here, seat, x, CONTROLS_Y, 88, seconds);
        canvas.text(canvas.words(effectKey), x, CONTROLS_Y + 74, 34, Align.CENTRE, Theme.TEXT, Theme.SHADOW);
    }
}
