package tiltbox.ui.games.pinball;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tiltbox.physics.pinball.table.Ramp;
import tiltbox.physics.pinball.table.Ramp.Station;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.Shape;
import tiltbox.ui.look.Theme;

/** The picture of a ramp: a clear plastic climb, then a pair of wires. */
public final class RampArt {
    final List<Station> bounds;
    private final List<Station> track;
    private final int plastic;
    private final TablePalette.Shade colours;

    public RampArt(Ramp ramp, TablePalette.Shade colours) {
        this(
                ramp,
                colours,
                Stream.concat(
                                Stream.of(
                                        ramp.track().getFirst(),
                                        Collections.max(ramp.track(), Comparator.comparingDouble(Station::y))),
                                RaisedPartArt.around(ramp.track().stream()))
                        .toList());
    }

    /** With a layer trimmed to these places, which saves pixels. The climb is shaded from the first to the second. */
    public RampArt(Ramp ramp, TablePalette.Shade colours, List<Station> bounds) {
        // The track's last stations are the fall through the hole, where there is nothing to draw.
        track = ramp.track().subList(0, ramp.track().size() - 10);
        plastic = track.size() * 56 / 100;
        this.colours = colours;
        this.bounds = bounds;
    }

    void paintShadow(Canvas canvas, TableCamera camera) {
        Shape line = camera.moveTo(
                canvas.shape(), track.get(plastic).x(), track.get(plastic).y(), 0);
        for (Station station : track.subList(plastic, track.size())) {
            camera.lineTo(line, station.x() - 0.006, station.y(), 0);
        }
        line.stroke(0.016 * camera.size(0.5), 0x30000010);
    }

    void paint(Canvas canvas, TableCamera camera) {
        Shape bed = canvas.shape();
        edge(bed, camera, 0, plastic, 1, 0);
        edge(bed, camera, plastic, 0, -1, 0);
        Station foot = bounds.get(0);
        Station top = bounds.get(1);
        bed.close()
                .fillLinear(
                        0, camera.y(foot.y(), foot.z()), colours.near(), 0, camera.y(top.y(), top.z()), colours.far());
        for (int i = 3; i < track.size(); i += i < plastic ? 4 : 2) {
            Shape rung = canvas.shape();
            edge(rung, camera, i, i, 1, 0);
            edge(rung, camera, i, i, -1, 0);
            rung.stroke(1.8, i < plastic ? 0x80FFF0C0 : Colour.lit(Theme.GOLD, 0.75));
        }
        for (int side = -1; side <= 1; side += 2) {
            edge(canvas.shape(), camera, 0, track.size() - 1, side, 0).stroke(4.6, 0xFF6A3410);
            edge(canvas.shape(), camera, 0, track.size() - 1, side, 0.001).stroke(2.6, 0xFFFFE08A);
        }
        Station end = track.getLast();
        camera.disc(canvas, end.x(), end.y() - 0.011, end.z(), 0.015)
                .stroke(4.6, 0xFF6A3410)
                .stroke(2.6, 0xFFFFE08A);
    }

    /** Adds one side of the track, from one station to another. */
    private Shape edge(Shape shape, TableCamera camera, int from, int to, int side, double lift) {
        int step = to >= from ? 1 : -1;
        for (int i = from; i != to + step; i += step) {
            Station behind = track.get(Math.max(0, i - 1));
            Station ahead = track.get(Math.min(track.size() - 1, i + 1));
            double dx = ahead.x() - behind.x();
            double dy = ahead.y() - behind.y();
            double half =
                    side * (0.009 + 0.019 * Math.pow(Math.max(0, 1 - (double) i / plastic), 2)) / Math.hypot(dx, dy);
            Station at = track.get(i);
            camera.lineTo(shape, at.x() + half * dy, at.y() - half * dx, at.z() + lift);
        }
        return shape;
    }
}
