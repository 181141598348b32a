package tiltbox.app.games.slide;

import tiltbox.app.sound.Speaker;
import tiltbox.physics.slide.Body;
import tiltbox.physics.slide.Joint;
import tiltbox.physics.slide.Material;
import tiltbox.physics.slide.Passenger;

/** What befalls one passenger, noted and sounded as the simulation brings it about. */
public final class Trip {
    // The change of speed in one step that counts as each mishap (m/s).
    private static final double BOUNCE = 0.5;
    private static final double THUD = 0.45;
    private static final double KNOCK = 0.25;
    private static final double BURST = 0.8;
    /** One fall is many contacts; those within this time make one noise (s). */
    private static final double ECHO = 0.2;

    private final Passenger passenger;
    private final Moment shove = new Moment();
    private final Moment bounce = new Moment();
    private final Moment touchdown = new Moment();
    private final Moment thud = new Moment();
    private final Moment knock = new Moment();
    private final Moment burst = new Moment();
    private final Moment rest = new Moment();
    private final Moment gone = new Moment();
    private double charge;
    private double pastCue;

    Trip(Passenger passenger) {
        this.passenger = passenger;
    }

    public Passenger passenger() {
        return passenger;
    }

    public Moment shove() {
        return shove;
    }

    /** The head, when the body first met the tarmac. */
    public Moment touchdown() {
        return touchdown;
    }

    /** The latest hard meeting with the tarmac. */
    public Moment thud() {
        return thud;
    }

    /** The latest collision with somebody else. */
    public Moment knock() {
        return knock;
    }

    /** The bag's flying open. */
    public Moment burst() {
        return burst;
    }

    /** The first coming to rest. */
    public Moment rest() {
        return rest;
    }

    /** Getting up to walk away. */
    public Moment gone() {
        return gone;
    }

    /** The wind-up behind the shove, from 0 to 1. */
    public double charge() {
        return charge;
    }

    /** Breaths by which the shove came after its cue; negative if before. */
    public double pastCue() {
        return pastCue;
    }

    void begin(double now, double charge, double pastCue, Speaker speaker) {
        this.charge = charge;
        this.pastCue = pastCue;
        shove.mark(now, passenger.joint(Joint.RIGHT_HIP));
        speaker.play(Sounds.BOOT, 0.5 + 0.5 * charge, 1.2 - 0.3 * charge);
        speaker.play(Sounds.SCREAM, 0.5 + 0.4 * charge, voice());
    }

    /** Looks at the step just taken, and says whether the passenger has now come to rest for the first time. */
    boolean follow(double now, Speaker speaker) {
        Body body = passenger.body();
        if (struck(bounce, body.jolt(Material.SLIDE) > BOUNCE, now)) {
            speaker.play(Sounds.BOING, Math.min(1, body.jolt(Material.SLIDE)), voice());
        }
        if (!touchdown.happened() && !passenger.panicking()) {
            touchdown.mark(now, passenger.joint(Joint.HEAD));
            speaker.play(Sounds.OOF, 0.8, voice());
        }
        if (struck(thud, body.jolt(Material.TARMAC) > THUD, now)) {
            speaker.play(Sounds.THUD, Math.min(1, body.jolt(Material.TARMAC)), Math.sqrt(voice()));
        }
        if (struck(knock, body.jolt(Material.BODY) > KNOCK && knock.age(now) > 3 * ECHO, now)) {
            speaker.play(Sounds.BONK, 0.7, voice());
        }
        if (!burst.happened() && passenger.bag().jolt(Material.TARMAC) > BURST) {
            burst.mark(now, passenger.bag().centre());
            speaker.play(Sounds.BURST, 0.6, 1);
        }
        struck(gone, passenger.stage() == Passenger.Stage.GONE, now);
        return struck(rest, !rest.happened() && passenger.stage() == Passenger.Stage.DAZED, now);
    }

    private boolean struck(Moment moment, boolean hard, double now) {
        if (!hard || moment.age(now) < ECHO) {
            return false;
        }
        moment.mark(now, passenger.body().centre());
        return true;
    }

    private double voice() {
        return switch (passenger.build()) {
            case BRIEFCASE -> 1;
            case HEAVY -> 0.62;
            case LIGHT -> 1.7;
            case LANKY -> 1.25;
        };
    }
}
