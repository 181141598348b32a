package tiltbox.physics.pinball.table;

/** Something to aim for, by the point that a good shot at it passes through, in metres. */
public record Shot(double x, double y) {
    // Slower than this, a ball curls away under gravity and arrives with nothing left.
    private static final double FIRM = 1.5; // m/s up the table

    /** Roughly the metres by which a ball that has just left a flipper will miss. A weak shot counts as a wide one. */
    public double miss(Ball ball) {
        if (ball.vy() < FIRM) {
            return 1 + FIRM - ball.vy();
        }
        double meanVy = ball.vy() - 0.25 / ball.vy();
        return Math.min(1, Math.abs(ball.x() + ball.vx() * (y - ball.y()) / meanVy - x));
    }
}
