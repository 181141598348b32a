package tiltbox.physics.lander;

/** Flies one attempt from the panel alone. */
public interface LanderPilot {
    /** Called once for each reading of the panel; the controls then hold until the next. */
    void look(InstrumentPanel panel);

    /** From -1 (left) to 1. */
    double turn();

    boolean burn();
}
