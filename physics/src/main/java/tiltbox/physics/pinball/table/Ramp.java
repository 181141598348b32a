package tiltbox.physics.pinball.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A track from one level to another, or back to the same. A ball on it is a bead on a wire: it has to climb, so a weak shot
 * rolls back out, and it still feels every shove.
 */
public final class Ramp {
    /** A place on the track, in metres; z is above the playfield. */
    public record Station(double x, double y, double z) {
        private Station towards(Station other, double share) {
            return new Station(x + share * (other.x - x), y + share * (other.y - y), z + share * (other.z - z));
        }

        private double distanceTo(Station other) {
            double dx = other.x - x;
            double dy = other.y - y;
            double dz = other.z - z;
            return Math.sqrt(dx * dx + dy * dy + dz * dz);
        }
    }

    private static final double DRAG = 1.1; // per second: wires rub harder than the playfield
    /** The fall through the hole at the end leaves a ball no more than this. */
    private static final double EXIT_SPEED = 0.25; // m/s

    private final int fromLevel;
    private final int toLevel;
    private final List<Station> track;
    private final Station[] stations;
    private final double[] distance;
    final double length;

    /** How far along it a ball can no longer roll back. */
    final double crest;

    Ramp(int fromLevel, int toLevel, double[][] cornersMm) {
        this.fromLevel = fromLevel;
        this.toLevel = toLevel;
        track = smoothed(cornersMm);
        stations = track.toArray(Station[]::new);
        distance = new double[stations.length];
        int highest = 0;
        for (int i = 1; i < stations.length; i++) {
            distance[i] = distance[i - 1] + stations[i - 1].distanceTo(stations[i]);
            if (potential(stations[i].y, stations[i].z) > potential(stations[highest].y, stations[highest].z)) {
                highest = i;
            }
        }
        length = distance[stations.length - 1];
        crest = Math.min(distance[highest] + Ball.RADIUS, length);
    }

    /** From mouth to hole. */
    public List<Station> track() {
        return track;
    }

    /** The level that a ball at either end would be put on. */
    int levelAt(Ball ball) {
        return ball.along == length ? toLevel : fromLevel;
    }

    /** Cuts the corners off again and again, which tends to a smooth curve. */
    private static List<Station> smoothed(double[][] cornersMm) {
        List<Station> track = new ArrayList<>();
        for (double[] corner : cornersMm) {
            track.add(new Station(corner[0] / 1000, corner[1] / 1000, corner[2] / 1000));
        }
        for (int round = 0; round < 3; round++) {
            List<Station> finer = new ArrayList<>(List.of(track.getFirst()));
            for (int i = 1; i < track.size(); i++) {
                finer.add(track.get(i - 1).towards(track.get(i), 0.25));
                finer.add(track.get(i - 1).towards(track.get(i), 0.75));
            }
            finer.add(track.getLast());
            track = finer;
        }
        return List.copyOf(track);
    }

    private static double potential(double y, double z) {
        return Ball.DOWNHILL * y + Ball.INTO_TABLE * z;
    }

    /** Takes the ball onto the track if it has the speed to mount the flap. */
    boolean board(Ball ball) {
        Station mouth = stations[0];
        double forward = (ball.vx * (stations[1].x - mouth.x) + ball.vy * (stations[1].y - mouth.y)) / distance[1];
        double spare = forward * forward - 2 * Math.max(0, Ball.DOWNHILL * (mouth.y - ball.y));
        if (forward <= 0 || spare <= 0) {
            return false;
        }
        ball.put(mouth.x, mouth.y, ball.vx, ball.vy);
        ball.place = Ball.Place.RAMP;
        ball.z = mouth.z;
        ball.along = 0;
        ball.alongSpeed = Math.sqrt(spare);
        return true;
    }

    /** Rolls the ball for {@code dt}. It stops at either end, for the table to take it back. */
    void roll(Ball ball, double dt, double ax, double ay) {
        double before = potential(ball.y, ball.z);
        double was = ball.alongSpeed;
        int piece = piece(ball.along);
        Station from = stations[piece];
        Station to = stations[piece + 1];
        double run = distance[piece + 1] - distance[piece];
        double shoved = -(ax * (to.x - from.x) + ay * (to.y - from.y)) / run;
        double pulled = -potential(to.y - from.y, to.z - from.z) / run;
        double speed = was + (pulled + shoved - DRAG * was) * dt;
        double start = ball.along;
        ball.along = Math.clamp(start + speed * dt, 0, length);
        place(ball);
        // The slope changes from piece to piece within a step, so the speed is held to what the fall has paid for.
        double paid = was * was + 2 * (before - potential(ball.y, ball.z) + shoved * (ball.along - start));
        boolean atEnd = ball.along == 0 || ball.along == length;
        ball.alongSpeed = speed * speed > paid && (paid > 0 || atEnd)
                ? Math.copySign(Math.sqrt(Math.max(0, paid)), speed)
                : speed;
    }

    private void place(Ball ball) {
        int piece = piece(ball.along);
        Station from = stations[piece];
        Station to = stations[piece + 1];
        double run = distance[piece + 1] - distance[piece];
        double share = (ball.along - distance[piece]) / run;
        ball.x = from.x + share * (to.x - from.x);
        ball.y = from.y + share * (to.y - from.y);
        ball.z = from.z + share * (to.z - from.z);
        ball.vx = ball.alongSpeed * (to.x - from.x) / run;
        ball.vy = ball.alongSpeed * (to.y - from.y) / run;
    }

    private int piece(double along) {
        int found = Arrays.binarySearch(distance, along);
        return Math.min(found < 0 ? -found - 2 : found, distance.length - 2);
    }

    /** Puts a ball that has reached either end back on the playfield. */
    void leave(Ball ball) {
        double speed = Math.abs(ball.alongSpeed);
        ball.level = levelAt(ball);
        ball.z = stations[ball.along == 0 ? 0 : stations.length - 1].z;
        if (ball.along == length) {
            ball.put(ball.x, ball.y, 0, -Math.min(speed, EXIT_SPEED));
        } else {
            double back = -speed / distance[1];
            ball.put(ball.x, ball.y, back * (stations[1].x - ball.x), back * (stations[1].y - ball.y));
        }
    }
}
