package tiltbox.physics.lander;

import static tiltbox.physics.lander.LanderDifficulty.NORMAL;
import static tiltbox.physics.lander.LanderLevel.ENGINE_OUT;
import static tiltbox.physics.lander.LanderLevel.FIRST_FLIGHT;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import tiltbox.physics.study.StudyClaim;

/** Shows that what the screen advises pays out, and that the advice fails without its allowances. */
final class CueTrials {
    private static final int ATTEMPTS = 200;
    private static final int FORECASTS_A_LEVEL = 50;
    private static final double BANK = Math.toRadians(30);

    private CueTrials() {}

    static List<StudyClaim> claims() {
        FlipAndBurnCues first = FlipAndBurnCues.of(FIRST_FLIGHT, NORMAL);
        LongFunction<LanderPilot> machine = _ -> new LanderAutopilot();
        LongFunction<LanderPilot> person = HumanLikePilot::new;
        double straight = landingAfterBanking(0);
        return List.of(
                StudyClaim.atMost(
                        "Flipping only at the burn's own height: even the autopilot lands",
                        landings(FIRST_FLIGHT, first.withNoTimeToFlip(), machine),
                        5,
                        "%"),
                StudyClaim.atLeast("Flipping on the cue: it lands", landings(FIRST_FLIGHT, first, machine), 95, "%"),
                StudyClaim.atMost(
                        "BURN at the bare stopping height: the human-like pilot lands",
                        landings(FIRST_FLIGHT, first.withNoLeadToBurn(), person),
                        5,
                        "%"),
                StudyClaim.atMost(
                        "Level 7 with cues that count on three engines: the human-like pilot lands",
                        landings(
                                ENGINE_OUT,
                                FlipAndBurnCues.of(ENGINE_OUT, NORMAL).countingOnEveryEngine(),
                                person),
                        5,
                        "%"),
                StudyClaim.atLeast(
                        "Banking 30° for the first ten seconds moves the landing, the lesser way (the ring is 52 m wide)",
                        Math.min(landingAfterBanking(BANK) - straight, straight - landingAfterBanking(-BANK)),
                        3 * LandingSite.PAD.ringRadius(),
                        "m"),
                StudyClaim.atMost(
                        "The landing point predicted 10 s before FLIP, in calm air: nine in ten are within",
                        forecastError(730, FIRST_FLIGHT),
                        LandingSite.PAD.ringRadius() / 2,
                        "m"),
                StudyClaim.atMost(
                        "The landing point predicted at FLIP, on the worst of levels 1 to 6: nine in ten are within",
                        LanderLevel.ALL.stream()
                                .filter(level -> !level.losesEngine())
                                .mapToDouble(level -> forecastError(0, level))
                                .max()
                                .orElseThrow(),
                        LandingSite.PAD.ringRadius(),
                        "m"),
                StudyClaim.atMost(
                        "The same on level 7, where neither the gusts nor the failing side can be foreseen",
                        forecastError(0, ENGINE_OUT),
                        1.5 * LandingSite.PAD.ringRadius(),
                        "m"));
    }

    private static double landings(LanderLevel level, FlipAndBurnCues cues, LongFunction<LanderPilot> pilots) {
        return AttemptStatistics.fly(ATTEMPTS, level, NORMAL, cues, pilots).percent();
    }

    private static double landingAfterBanking(double bank) {
        Flight flight = new Flight(FIRST_FLIGHT, NORMAL, 1);
        double held = flight.rocket().tilt() + bank;
        while (flight.seconds() < 10) {
            flight.step(LanderAutopilot.turnTowards(held, flight.panel()), false);
        }
        return flight.flownBy(new LanderAutopilot(Guidance.UNSTEERED)).rocket().x();
    }

    /** Steers for the ring down to so many metres above FLIP, notes the forecast, and then stops steering. */
    private static double forecastError(double aboveFlip, LanderLevel level) {
        double[] errors = new double[FORECASTS_A_LEVEL];
        for (int i = 0; i < errors.length; i++) {
            Flight flight = new Flight(level, NORMAL, AttemptStatistics.seed(level, i));
            InstrumentPanel panel = flight.panel();
            LanderPilot steering = new LanderAutopilot();
            double forecast = panel.landingPoint();
            while (panel.height() > panel.flipHeight() + aboveFlip) {
                forecast = panel.landingPoint();
                flight.flyOneReading(steering);
            }
            errors[i] = Math.abs(flight.flownBy(new LanderAutopilot(Guidance.UNSTEERED))
                            .rocket()
                            .x()
                    - forecast);
        }
        Arrays.sort(errors);
        return errors[errors.length * 9 / 10 - 1];
    }
}
