package tiltbox.games.lander;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.Pilot;
import tiltbox.games.Signal;
import tiltbox.games.events.CountedEvent;
import tiltbox.games.events.Event;
import tiltbox.games.sound.Sound;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Seat;
import tiltbox.physics.lander.Flight;
import tiltbox.physics.lander.LanderAutopilot;

/** A game of lander for tests, with everything that it announces and plays written down. */
public final class LanderRun implements GameOutputs, Speaker {
    final List<Event> events = new ArrayList<>();
    final List<Sound> played = new ArrayList<>(1000);
    final GameRun<LanderRules> play;
    int knocks;

    private final LanderAutopilot autopilot = new LanderAutopilot();
    private long steps;

    public LanderRun(long seed, Map<String, String> adjustments) {
        LanderGame game = new LanderGame();
        GameSetup standard = GameSetup.standard(game, seed);
        play = new GameRun<>(
                game,
                new GameSetup(seed, standard.adjustments().with(adjustments), 0, standard.bobMillimetres()),
                this);
    }

    public LanderRun(long seed) {
        this(seed, Map.of());
    }

    public LanderRules rules() {
        return play.rules();
    }

    public Flight flight() {
        return rules().flight();
    }

    /** The autopilot, on the analogue axis and the button. */
    public void flyWell(Pilot.Controls controls) {
        autopilot.look(flight().panel());
        controls.set(Signal.STEER, (int) Math.round(100 * autopilot.turn()));
        controls.press(Signal.A, autopilot.burn() && !flight().over());
    }

    public static void letGo(Pilot.Controls controls) {
        controls.set(Signal.STEER, 0);
        controls.press(Signal.A, false);
    }

    public LanderRun with(Pilot pilot) {
        play.piloted(Seat.FIRST, pilot);
        return this;
    }

    public LanderRun toLevel(int level) {
        return with(this::flyWell).until(rules -> rules.flight().level().number() == level);
    }

    /** Steps until this is so, or the game is over. */
    public LanderRun until(Predicate<LanderRules> done) {
        while (rules().outcome() == null && !done.test(rules())) {
            play.advanceTo(Math.ceilDiv(++steps * 1_000_000, 240));
        }
        return this;
    }

    public LanderRun after(double seconds) {
        long end = steps + Math.round(240 * seconds);
        return until(_ -> steps >= end);
    }

    LanderRun untilDown() {
        return until(rules -> rules.flight().over());
    }

    LanderRun toTheEnd() {
        return until(_ -> false);
    }

    @Override
    public Speaker speaker() {
        return this;
    }

    @Override
    public void announce(Event event) {
        events.add(event);
    }

    @Override
    public void count(CountedEvent tally) {}

    @Override
    public void knock() {
        knocks++;
    }

    @Override
    public void play(Sound sound, double volume, double pitch) {
        played.add(sound);
    }

    @Override
    public void hum(Sound sound, double volume, double pitch) {}
}
