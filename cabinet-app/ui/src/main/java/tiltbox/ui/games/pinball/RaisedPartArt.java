package tiltbox.ui.games.pinball;

import java.util.List;
import java.util.stream.Stream;
import tiltbox.physics.pinball.table.Ramp.Station;
import tiltbox.ui.display.CachedLayer;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Painter;

/** A ramp or an upper level. It has a layer of its own, no larger than it needs, because balls pass beneath it. */
final class RaisedPartArt {
    private static final double MARGIN = 0.035; // m

    private final TableCamera camera;
    private final List<Station> bounds;
    private final CachedLayer layer;
    private double left;
    private double top;

    /** The layer just holds the places in {@code bounds}. */
    RaisedPartArt(String name, TableCamera camera, List<Station> bounds, Painter painter) {
        this.camera = camera;
        this.bounds = bounds;
        layer = new CachedLayer(name, false, canvas -> {
            canvas.push().translate(-left, -top);
            painter.paint(canvas);
            canvas.pop();
        });
    }

    /** Bounds with room for whatever is drawn at these places. */
    static Stream<Station> around(Stream<Station> places) {
        return places.flatMap(at -> Stream.of(
                new Station(at.x() - MARGIN, at.y() + MARGIN, at.z() + MARGIN),
                new Station(at.x() + MARGIN, at.y() - MARGIN, at.z())));
    }

    void draw(Canvas canvas, double light) {
        left = top = Double.MAX_VALUE;
        double right = 0;
        double bottom = 0;
        for (int i = 0; i < bounds.size(); i++) {
            Station at = bounds.get(i);
            left = Math.min(left, camera.x(at.x(), at.y()));
            right = Math.max(right, camera.x(at.x(), at.y()));
            top = Math.min(top, camera.y(at.y(), at.z()));
            bottom = Math.max(bottom, camera.y(at.y(), at.z()));
        }
        canvas.push().fade(light);
        canvas.layer(layer, left, top, right - left, bottom - top);
        canvas.pop();
    }
}
