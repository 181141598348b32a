package tiltbox.physics.lander;

import static tiltbox.physics.lander.Difficulty.NORMAL;
import static tiltbox.physics.lander.Level.ENGINE_OUT;
import static tiltbox.physics.lander.Level.FIRST_FLIGHT;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import tiltbox.physics.study.Claim;

/** Shows that what the screen advises pays out, and that the advice fails without its allowances. */
final class CueTrials {
    private static final int ATTEMPTS = 200;
    private static final int FORECASTS_A_LEVEL = 50;
    private static final double BANK = Math.toRadians(30);

    private CueTrials() {}

    static List<Claim> claims() {
        Cues first = Cues.of(FIRST_FLIGHT, NORMAL);
        LongFunction<Pilot> machine = _ -> new Autopilot();
        LongFunction<Pilot> person = HumanLikePilot::new;
        double straight = landingAfterBanking(0);
        return List.of(
                Claim.atMost(
                        "Flipping only at the burn's own height: even the autopilot lands",
                        landings(FIRST_FLIGHT, first.withNoTimeToFlip(), machine),
                        5,
                        "%"),
                Claim.atLeast("Flipping on the cue: it lands", landings(FIRST_FLIGHT, first, machine), 95, "%"),
                Claim.atMost(
                        "BURN at the bare stopping height: the human-like pilot lands",
                        landings(FIRST_FLIGHT, first.withNoLeadToBurn(), person),
                        5,
                        "%"),
                Claim.atMost(
                        "Level 7 with cues that count on three engines: the human-like pilot lands",
                        landings(ENGINE_OUT, Cues.of(ENGINE_OUT, NORMAL).countingOnEveryEngine(), person),
                        5,
                        "%"),
                Claim.atLeast(
                        "Banking 30° for the first ten seconds moves the landing, the lesser way (the ring is 52 m wide)",
                        Math.min(landingAfterBanking(BANK) - straight, straight - landingAfterBanking(-BANK)),
                        3 * Site.PAD.ringRadius(),
                        "m"),
                Claim.atMost(
                        "The landing point predicted 10 s before FLIP, in calm air: nine in ten are within",
                        forecastError(730, FIRST_FLIGHT),
                        Site.PAD.ringRadius() / 2,
                        "m"),
                Claim.atMost(
                        "The landing point predicted at FLIP, on the worst of levels 1 to 6: nine in ten are within",
                        Arrays.stream(Level.values())
                                .filter(level -> !level.losesEngine())
                                .mapToDouble(level -> forecastError(0, level))
                                .max()
                                .orElseThrow(),
                        Site.PAD.ringRadius(),
                        "m"),
                Claim.atMost(
                        "The same on level 7, where neither the gusts nor the failing side can be foreseen",
                        forecastError(0, ENGINE_OUT),
                        1.5 * Site.PAD.ringRadius(),
                        "m"));
    }

    private static double landings(Level level, Cues cues, LongFunction<Pilot> pilots) {
        return Attempts.fly(ATTEMPTS, level, NORMAL, cues, pilots).percent();
    }

    private static double landingAfterBanking(double bank) {
        Flight flight = new Flight(FIRST_FLIGHT, NORMAL, 1);
        double held = flight.rocket().tilt() + bank;
        while (flight.seconds() < 10) {
            flight.step(Autopilot.turnTowards(held, flight.panel()), false);
        }
        return flight.flownBy(new Autopilot(Guidance.UNSTEERED)).rocket().x();
    }

    /** Steers for the ring down to so many metres above FLIP, notes the forecast, and then stops steering. */
    private static double forecastError(double aboveFlip, Level level) {
        double[] errors = new double[FORECASTS_A_LEVEL];
        for (int i = 0; i < errors.length; i++) {
            Flight flight = new Flight(level, NORMAL, Attempts.seed(level, i));
            Panel panel = flight.panel();
            Pilot steering = new Autopilot();
            double forecast = panel.landingPoint();
            while (panel.height() > panel.flipHeight() + aboveFlip) {
                forecast = panel.landingPoint();
                flight.flyOneReading(steering);
            }
            errors[i] = Math.abs(
                    flight.flownBy(new Autopilot(Guidance.UNSTEERED)).rocket().x() - forecast);
        }
        Arrays.sort(errors);
        return errors[errors.length * 9 / 10 - 1];
    }
}
