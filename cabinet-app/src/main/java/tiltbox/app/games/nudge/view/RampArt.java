package tiltbox.app.games.nudge.view;

import java.util.List;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Colour;
import tiltbox.app.display.Shape;
import tiltbox.app.look.Theme;
import tiltbox.physics.nudge.table.Ramp;
import tiltbox.physics.nudge.table.Ramp.Station;

/** The ramp: a clear plastic climb, then a pair of wires. It has a layer of its own, because balls pass beneath it. */
final class RampArt {
    // The track's last stations are the fall through the hole, where there is nothing to draw.
    private static final List<Station> TRACK = Ramp.TRACK.subList(0, Ramp.TRACK.size() - 10);
    private static final int PLASTIC = TRACK.size() * 56 / 100;

    private RampArt() {}

    static void paintShadow(Canvas canvas, Camera camera) {
        Shape line = camera.moveTo(
                canvas.shape(), TRACK.get(PLASTIC).x(), TRACK.get(PLASTIC).y(), 0);
        for (Station station : TRACK.subList(PLASTIC, TRACK.size())) {
            camera.lineTo(line, station.x() - 0.006, station.y(), 0);
        }
        line.stroke(0.016 * camera.size(0.5), 0x30000010);
    }

    static void paint(Canvas canvas, Camera camera) {
        Shape bed = canvas.shape();
        edge(bed, camera, 0, PLASTIC, 1, 0);
        edge(bed, camera, PLASTIC, 0, -1, 0);
        bed.close().fillLinear(0, camera.y(0.64, 0), 0xE0FFB030, 0, camera.y(0.82, 0.05), 0x90FF6A30);
        for (int i = 3; i < TRACK.size(); i += i < PLASTIC ? 4 : 2) {
            Shape rung = canvas.shape();
            edge(rung, camera, i, i, 1, 0);
            edge(rung, camera, i, i, -1, 0);
            rung.stroke(1.8, i < PLASTIC ? 0x80FFF0C0 : Colour.lit(Theme.GOLD, 0.75));
        }
        for (int side = -1; side <= 1; side += 2) {
            edge(canvas.shape(), camera, 0, TRACK.size() - 1, side, 0).stroke(4.6, 0xFF6A3410);
            edge(canvas.shape(), camera, 0, TRACK.size() - 1, side, 0.001).stroke(2.6, 0xFFFFE08A);
        }
        Station end = TRACK.getLast();
        camera.disc(canvas, end.x(), end.y() - 0.011, end.z(), 0.015)
                .stroke(4.6, 0xFF6A3410)
                .stroke(2.6, 0xFFFFE08A);
    }

    /** Adds one side of the track, from one station to another. */
    private static Shape edge(Shape shape, Camera camera, int from, int to, int side, double lift) {
        int step = to >= from ? 1 : -1;
        for (int i = from; i != to + step; i += step) {
            Station behind = TRACK.get(Math.max(0, i - 1));
            Station ahead = TRACK.get(Math.min(TRACK.size() - 1, i + 1));
            double dx = ahead.x() - behind.x();
            double dy = ahead.y() - behind.y();
            double half =
                    side * (0.009 + 0.019 * Math.pow(Math.max(0, 1 - (double) i / PLASTIC), 2)) / Math.hypot(dx, dy);
            Station at = TRACK.get(i);
            camera.lineTo(shape, at.x() + half * dy, at.y() - half * dx, at.z() + lift);
        }
        return shape;
    }
}
