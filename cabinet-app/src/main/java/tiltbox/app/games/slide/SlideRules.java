package tiltbox.app.games.slide;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.app.events.Event;
import tiltbox.app.games.Outcome;
import tiltbox.app.games.Rules;
import tiltbox.app.games.Score;
import tiltbox.app.games.Signal;
import tiltbox.app.games.Stage;
import tiltbox.app.sound.Speaker;
import tiltbox.physics.core.StateHash;
import tiltbox.physics.slide.Aircraft;
import tiltbox.physics.slide.Evacuation;
import tiltbox.physics.slide.Slide;

/** One planeload in progress. The score is the sum of the landings, and the feat is the longest. */
public final class SlideRules implements Rules {
    /** The clock ticks aloud for this long before the door shuts (s). */
    public static final int HURRY = 5;

    /** Time for the last passenger to stand up before the result. */
    private static final int CURTAIN_STEPS = Slide.STEPS_PER_SECOND;
    /** So far past first class is beyond a perfect shove: it takes a helpful collision as well (m). */
    private static final double KNOCKER_BEYOND = 2;

    private final Evacuation.Terms terms;
    private final Evacuation evacuation;
    private final Stage stage;
    private final List<Trip> trips;
    private final Moment kick = new Moment();
    private double kickCharge;
    private double shovePhase;
    private @Nullable Trip latest;
    private boolean cued;
    private long steps;
    private int stepsOver;
    private @Nullable Outcome outcome;

    public SlideRules(Aircraft aircraft, Evacuation.Terms terms, long seed, Stage stage) {
        this.terms = terms;
        this.stage = stage;
        evacuation = new Evacuation(aircraft, terms, seed);
        trips = evacuation.passengers().stream().map(Trip::new).toList();
    }

    @Override
    public void input(long micros, Signal signal, int value) {
        if (value != 0) {
            evacuation.press();
            return;
        }
        boolean swings = evacuation.held() && evacuation.doorOpen();
        double charge = evacuation.charge();
        if (evacuation.release()) {
            shovePhase = evacuation.slide().gauge().phase();
            trips.get(evacuation.sent() - 1)
                    .begin(seconds(), charge, evacuation.slide().gauge().pastCue(charge), stage.speaker());
        } else if (swings) {
            stage.speaker().play(Sounds.WHIFF, 0.4, 1);
        }
        if (swings) {
            kickCharge = charge;
            kick.mark(seconds(), evacuation.slide().lattice().lip());
        }
    }

    @Override
    public void step() {
        double secondsBefore = evacuation.secondsLeft();
        evacuation.step();
        steps++;
        for (int i = 0; i < evacuation.sent(); i++) {
            Trip trip = trips.get(i);
            if (!trip.gone().happened() && trip.follow(seconds(), stage.speaker())) {
                landed(trip);
            }
        }
        sound(secondsBefore);
        if (evacuation.over() && ++stepsOver == CURTAIN_STEPS) {
            int sent = evacuation.sent();
            outcome = new Outcome(
                    List.of(new Score(evacuation.centimetres(), false, Math.round(100 * longest()))),
                    sent == trips.size() ? "finished" : sent == 0 ? "abandoned" : "time");
        }
    }

    private void landed(Trip trip) {
        latest = trip;
        double landing = trip.passenger().landing();
        stage.speaker().play(Sounds.chime(Cabin.of(landing, aircraft())));
        if (landing >= aircraft().marks().firstClass() + KNOCKER_BEYOND) {
            stage.knock();
        }
    }

    private void sound(double secondsBefore) {
        Speaker speaker = stage.speaker();
        double pressure = evacuation.slide().lattice().pressure();
        speaker.hum(Sounds.BREATH, 0.1 + 0.3 * Math.abs(pressure), 1.1 + 0.35 * pressure);
        if (evacuation.held() && evacuation.doorOpen()) {
            speaker.hum(Sounds.WIND_UP, evacuation.charge() < 1 ? 0.6 : 0.25, 1 + evacuation.charge());
        }
        if (now() && !cued) {
            speaker.play(Sounds.CUE);
        }
        cued = now();
        double left = evacuation.secondsLeft();
        if (left <= HURRY && Math.ceil(left) < Math.ceil(secondsBefore)) {
            speaker.play(left > 0 ? Sounds.TICK : Sounds.DOOR);
        }
    }

    /** Whether the gauge says NOW: somebody is on the lip, and this wind-up would send them furthest. */
    public boolean now() {
        return evacuation.ready() && evacuation.slide().gauge().now(evacuation.charge());
    }

    public Aircraft aircraft() {
        return evacuation.slide().aircraft();
    }

    public Evacuation evacuation() {
        return evacuation;
    }

    /** In the order that they leave. */
    public List<Trip> trips() {
        return trips;
    }

    /** Whoever came to rest most recently. */
    public @Nullable Trip latest() {
        return latest;
    }

    /** The last swing of the boot, whether or not it met anybody. */
    public Moment kick() {
        return kick;
    }

    public double kickCharge() {
        return kickCharge;
    }

    /** The gauge's phase when somebody was last shoved. */
    public double shovePhase() {
        return shovePhase;
    }

    public double seconds() {
        return steps * Slide.STEP;
    }

    /** The longest landing so far (m). */
    public double longest() {
        double longest = 0;
        for (int i = 0; i < evacuation.sent(); i++) {
            longest = Math.max(longest, trips.get(i).passenger().landing());
        }
        return longest;
    }

    @Override
    public boolean underWay() {
        return 4 * evacuation.sent() >= trips.size() || 4 * seconds() >= terms.seconds();
    }

    @Override
    public @Nullable Outcome outcome() {
        return outcome;
    }

    @Override
    public void hash(StateHash hash) {
        evacuation.addTo(hash);
    }

    @Override
    public void report(Event report) {
        report.with("sent", evacuation.sent())
                .with("centimetres", evacuation.centimetres())
                .with("now", now());
    }
}
