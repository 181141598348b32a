package tiltbox.physics.slide;

/**
 * What an experiment may vary.
 *
 * @param startHeight of a passenger's centre of mass above the lip (m)
 * @param surfaceVelocitySeen whether the contact solver is told how the slide moves
 */
record Conditions(Aircraft aircraft, double startHeight, boolean surfaceVelocitySeen) {
    static final Conditions STANDARD = of(Aircraft.AIRLINER);

    /** As the cabinet plays it. */
    static Conditions of(Aircraft aircraft) {
        return new Conditions(aircraft, 0.7, true);
    }

    Conditions withStiffness(double value) {
        return new Conditions(aircraft.withBreath(value, aircraft.pump()), startHeight, surfaceVelocitySeen);
    }

    Conditions withPumpOff() {
        return new Conditions(aircraft.withBreath(aircraft.stiffness(), 0), startHeight, surfaceVelocitySeen);
    }

    Conditions withStartHeight(double value) {
        return new Conditions(aircraft, value, surfaceVelocitySeen);
    }

    Conditions withSurfaceVelocityHidden() {
        return new Conditions(aircraft, startHeight, false);
    }
}
