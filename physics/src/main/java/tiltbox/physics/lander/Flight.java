package tiltbox.physics.lander;

import org.jspecify.annotations.Nullable;
import tiltbox.physics.core.Dice;
import tiltbox.physics.core.StateHash;

/** One attempt at one level, from the belly flop to the first touch. The seed decides everything but the controls. */
public final class Flight {
    private static final double LOWEST_ENGINE_FAILURE = 240; // m
    private static final double HIGHEST_ENGINE_FAILURE = 460;
    private static final Failure[] FAILURES = Failure.values();

    private final Level level;
    private final Site site;
    private final Difficulty difficulty;
    private final Wind wind;
    private final Swell swell;
    private final Rocket rocket;
    private final Panel panel;
    private final double engineFailureHeight;
    private final int failingSide;
    private int steps;
    private boolean over;
    private @Nullable Failure failure;

    public Flight(Level level, Difficulty difficulty, long seed) {
        this(level, level.site(), difficulty, seed);
    }

    /** A level's descent and weather, to another site than its own. */
    public Flight(Level level, Site site, Difficulty difficulty, long seed) {
        this(level, site, difficulty, seed, Cues.of(level, difficulty));
    }

    Flight(Level level, Site site, Difficulty difficulty, long seed, Cues cues) {
        this.site = site;
        this.level = level;
        this.difficulty = difficulty;
        Dice dice = new Dice(seed);
        swell = new Swell(site, level.swell * difficulty.weather, dice);
        engineFailureHeight = dice.between(LOWEST_ENGINE_FAILURE, HIGHEST_ENGINE_FAILURE);
        failingSide = dice.chance(0.5) ? 1 : -1;
        double offset = (dice.chance(0.5) ? 1 : -1) * dice.between(0.5, 1) * level.offset * difficulty.weather;
        double tilt = (dice.chance(0.5) ? 1 : -1) * Math.PI / 2;
        wind = new Wind(level.wind * difficulty.weather, level.gusts * difficulty.weather, dice);

        // It starts upwind, moving with the air, so that the offset is what remains to be flown off in any wind.
        double speed = Rocket.bellyFlopSpeed(level.tank);
        double carried = wind.steady() * level.startHeight / speed;
        rocket = new Rocket(offset - carried, level.startHeight, wind.steady(), -speed, tilt, level.tank);
        panel = new Panel(cues);
        panel.read(this);
    }

    /** Advances one step, with {@code turn} from -1 (left) to 1. Does nothing once the flight is over. */
    public void step(double turn, boolean burn) {
        if (over) {
            return;
        }
        if (burn
                && level.losesEngine()
                && rocket.tank() > 0
                && rocket.lostSide() == 0
                && height() < engineFailureHeight) {
            rocket.loseEngine(failingSide);
        }
        wind.step();
        rocket.step(Math.clamp(turn, -1, 1), burn, wind.now());
        steps++;
        if (rocket.bottom() <= swell.highest() && rocket.bottom() <= surface()) {
            over = true;
            failure = judge();
        } else if (seconds() > limit(Failure.TIMEOUT)) {
            over = true;
            failure = Failure.TIMEOUT;
        }
        if (over || steps % Panel.STEPS_PER_READING == 0) {
            panel.read(this);
        }
    }

    /** Lets a pilot fly the rest of the attempt. */
    public Flight flownBy(Pilot pilot) {
        while (!over) {
            flyOneReading(pilot);
        }
        return this;
    }

    void flyOneReading(Pilot pilot) {
        pilot.look(panel);
        for (int i = 0; i < Panel.STEPS_PER_READING; i++) {
            step(pilot.turn(), pilot.burn());
        }
    }

    private @Nullable Failure judge() {
        for (Failure way : FAILURES) {
            if (way == Failure.DITCHED ? overWater() : figure(way) > limit(way)) {
                return way;
            }
        }
        return null;
    }

    /** The size, now, of what this failure limits. */
    public double figure(Failure way) {
        return switch (way) {
            case DITCHED, MISSED -> Math.abs(rocket.x());
            case HARD -> padSpeed() - rocket.vy();
            case SIDEWAYS -> Math.abs(rocket.vx());
            case TILTED -> Math.abs(rocket.tilt());
            case SPIN -> Math.abs(rocket.spin());
            case TIMEOUT -> seconds();
        };
    }

    public double limit(Failure way) {
        return way.limit(site, difficulty);
    }

    public boolean overWater() {
        return site.waterAt(rocket.x());
    }

    private double surface() {
        return overWater() ? swell.water(rocket.x(), seconds()) : padHeight(seconds());
    }

    /** The height of the pad or the deck at any time, which may be after the flight. */
    public double padHeight(double seconds) {
        return site.atSea() ? swell.deck(seconds) : 0;
    }

    double padSpeed() {
        return site.atSea() ? swell.deckSpeed(seconds()) : 0;
    }

    /** From the vehicle's lowest point down to the level of the pad. */
    double height() {
        return rocket.bottom() - padHeight(seconds());
    }

    double steadyWind() {
        return wind.steady();
    }

    /** The air's speed to the right, gusts included. */
    public double wind() {
        return wind.now();
    }

    public double seconds() {
        return steps * Rocket.STEP;
    }

    public boolean over() {
        return over;
    }

    public boolean landed() {
        return over && failure == null;
    }

    /** Null in the air and after a landing. */
    public @Nullable Failure failure() {
        return failure;
    }

    public Level level() {
        return level;
    }

    public Site site() {
        return site;
    }

    public Rocket rocket() {
        return rocket;
    }

    public Swell swell() {
        return swell;
    }

    public Panel panel() {
        return panel;
    }

    public void addTo(StateHash hash) {
        rocket.addTo(hash.add(steps).add(wind.now()));
    }
}
