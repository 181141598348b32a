package tiltbox.ui.games.meet;

import java.util.Arrays;
import java.util.List;
import tiltbox.games.meet.MeetGame;
import tiltbox.games.meet.MeetRules;
import tiltbox.physics.meet.Discipline;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.games.stadium.Grandstand;
import tiltbox.ui.games.stadium.Hoardings;
import tiltbox.ui.games.stadium.Skyline;
import tiltbox.ui.games.stadium.StadiumSky;
import tiltbox.ui.games.stadium.TrackCamera;
import tiltbox.ui.look.FlatPaint;
import tiltbox.ui.look.Theme;

/** The sky, the crowd and the boards behind every event. Each day is held at another hour. */
final class Stands {
    /** Against a bright sky the city is only a haze, since dark roofs would flash as the camera pans. */
    private static final int HAZE = 0x10101040;

    private static final StadiumSky[] DAYS = {
        new StadiumSky(0xFF123C8C, 0xFF2C6CC4, 0xFF68A8E0, 0xFFC8E0E8, HAZE, HAZE, false),
        new StadiumSky(0xFF20306C, 0xFF4C58A0, 0xFFD09070, 0xFFFFD484, HAZE, HAZE, false),
        new StadiumSky(0xFF120F3C, 0xFF4A1F72, 0xFFC2437A, 0xFFFFA85C, HAZE, HAZE, true),
        new StadiumSky(0xFF0C1C28, 0xFF1C3C48, 0xFF3C6C68, 0xFF98B078, HAZE, HAZE, true),
        new StadiumSky(0xFF03030F, 0xFF0A0C30, 0xFF241858, 0xFF6C2C80, 0xFF120C30, 0xFF281850, true)
    };

    /** The lamps are turned away from a thrower. As the camera tilted past them, they would flash. */
    private static final List<StadiumSky> UNLIT = Arrays.stream(DAYS)
            .map(sky ->
                    new StadiumSky(sky.top(), sky.high(), sky.low(), sky.horizon(), sky.roofs(), sky.streets(), false))
            .toList();

    private final MeetRules rules;
    private final boolean calm;

    Stands(MeetRules rules, boolean calm) {
        this.rules = rules;
        this.calm = calm;
    }

    StadiumSky sky() {
        int day = rules.heat().first().round().day();
        return rules.heat().event() == Discipline.JAVELIN ? UNLIT.get(day) : DAYS[day];
    }

    /** Along a course of this length, or 0 for the infield. */
    void draw(Canvas canvas, TrackCamera camera, double excitement, double length) {
        Skyline.draw(canvas, camera, sky());
        Grandstand.draw(canvas, camera, excitement, calm);
        Hoardings.draw(canvas, camera, "meet.sign.game", "meet.sign.cheer", length);
        pennants(canvas, camera);
    }

    /** On the roof. They stream further the harder it blows. */
    private void pennants(Canvas canvas, TrackCamera camera) {
        double wind = rules.heat().first().attempt().wind();
        double out = Math.copySign(Math.min(1, 0.25 + Math.abs(wind) / 2.5), wind);
        double depth = 15;
        double every = 7;
        for (int i = camera.first(every, depth); camera.x(i * every, depth) < camera.width() + 60; i++) {
            double x = camera.x(i * every, depth);
            double tipY = 226 + 34 * (1 - Math.abs(out)) + 4 * Math.sin(5 * camera.clock() + i);
            int colour = Theme.player(Math.floorMod(i, MeetGame.MOST_PLAYERS));
            FlatPaint.block(canvas, x - 1.5, 212, 3, 62, 0xFF1B1440);
            canvas.corner(x, 212, colour).corner(x + 58 * out, tipY, colour).corner(x, 238, Colour.lit(colour, 0.6));
        }
    }
}
