package tiltbox.games.lander;

import static tiltbox.games.sound.Tone.Wave.HISS;
import static tiltbox.games.sound.Tone.Wave.RUMBLE;
import static tiltbox.games.sound.Tone.Wave.SAW;
import static tiltbox.games.sound.Tone.Wave.SINE;
import static tiltbox.games.sound.Tone.Wave.SQUARE;
import static tiltbox.games.sound.Tone.Wave.TRIANGLE;

import tiltbox.games.sound.Sound;
import tiltbox.games.sound.Speaker;
import tiltbox.physics.lander.CrashCause;
import tiltbox.physics.lander.Flight;
import tiltbox.physics.lander.InstrumentPanel;
import tiltbox.physics.lander.Rocket;

/** What a flight sounds like. Each cue has a voice of its own, so that it can be obeyed by ear. */
final class LanderSounds {
    static final Sound TUNE = Sound.tune(TRIANGLE, 0.35, 0.17, "A5 E5 C5 A4 E4:2 A4 C5 E5 D5 E5 G5 A5:5")
            .with(Sound.tune(SAW, 0.12, 0.17, "A2:3 A2:3 F2:3 G2:3 A2:5"))
            .asMusic();
    static final Sound FLIP = Sound.tune(SQUARE, 0.22, 0.09, "E5 A5 - E5 A5:2");
    static final Sound BURN = Sound.of(SQUARE.tone(1175, 0.12).atGain(0.2));
    static final Sound ENGINE_OUT = Sound.of(RUMBLE.tone(900, 0.5).glidingTo(90).atGain(0.7))
            .with(Sound.tune(SAW, 0.2, 0.2, "- A4 Eb4 A4 Eb4"));
    static final Sound LANDED = Sound.tune(TRIANGLE, 0.35, 0.12, "- - - G4 C5 E5 G5:2 E5 C6:5")
            .with(Sound.tune(SAW, 0.1, 0.12, "- - - C3:3 G3:3 C4:5"));
    static final Sound BLAST = Sound.of(
            RUMBLE.tone(1400, 3).glidingTo(50).atGain(0.6),
            SINE.tone(75, 1.1).glidingTo(26).atGain(0.4),
            HISS.tone(2600, 0.5).glidingTo(500).atGain(0.25),
            RUMBLE.tone(500, 1.4).glidingTo(60).atGain(0.35).after(0.45));

    private static final Sound BURN_HELD =
            Sound.of(SINE.tone(1175, 1).atGain(0.1).holding());
    private static final Sound AIR = Sound.of(
            HISS.tone(520, 1).atGain(0.3).holding(),
            RUMBLE.tone(160, 1).atGain(0.25).holding());
    private static final Sound ENGINES = Sound.of(
            RUMBLE.tone(240, 1).atGain(0.55).holding(),
            HISS.tone(950, 1).atGain(0.14).holding(),
            SAW.tone(46, 1).atGain(0.12).holding());
    private static final Sound COLD_GAS =
            Sound.of(HISS.tone(4200, 1).atGain(0.14).holding());
    private static final Sound IGNITION = Sound.of(RUMBLE.tone(700, 0.3).glidingTo(120));
    private static final Sound LEGS = Sound.of(
            SAW.tone(130, 0.6).glidingTo(210).atGain(0.08).holding(),
            SQUARE.tone(95, 0.08).atGain(0.2).after(0.6));
    private static final Sound DRY = Sound.tune(SQUARE, 0.2, 0.14, "C5 G4 C4:3");
    private static final Sound THUD = Sound.of(
            SINE.tone(90, 0.35).glidingTo(38).atGain(0.7),
            HISS.tone(1800, 1.2).atGain(0.12).after(0.1));
    private static final Sound GROAN =
            Sound.of(SAW.tone(150, 1.3).glidingTo(55).atGain(0.2).swelling(0.5));
    private static final Sound SPLASH =
            Sound.of(HISS.tone(1500, 1.8).glidingTo(500).swelling(0.06));
    private static final Sound BEGIN = Sound.tune(TRIANGLE, 0.25, 0.1, "C5 G5:3");

    private final Speaker speaker;
    private boolean flip;
    private boolean burn;
    private boolean legs;
    private boolean dry;
    private boolean roaring;
    private int engines = Rocket.ENGINES;

    LanderSounds(Speaker speaker) {
        this.speaker = speaker;
    }

    void flying(Flight flight, FlightEffects wake) {
        InstrumentPanel panel = flight.panel();
        Rocket rocket = flight.rocket();
        onRise(wake.seconds() > Rocket.STEP, true, BEGIN);
        flip = onRise(flip, panel.flip(), FLIP);
        burn = onRise(burn, panel.burn(), BURN);
        legs = onRise(legs, wake.legs() > 0, LEGS);
        dry = onRise(dry, rocket.tank() == 0, DRY);
        roaring = onRise(roaring, rocket.burning() || (roaring && wake.flame() > 0.05), IGNITION);
        if (rocket.engines() < engines) {
            speaker.play(ENGINE_OUT);
        }
        engines = rocket.engines();

        double rush = Math.min(1, (Math.abs(rocket.vy()) + Math.abs(rocket.vx() - flight.wind())) / 90);
        speaker.hum(AIR, rush, 0.6 + 0.8 * rush);
        speaker.hum(ENGINES, wake.flame(), 0.55 + 0.15 * engines);
        speaker.hum(COLD_GAS, Math.abs(wake.turn()), 1);
        speaker.hum(BURN_HELD, burn ? 1 : 0, 1);
    }

    private boolean onRise(boolean before, boolean now, Sound sound) {
        if (now && !before) {
            speaker.play(sound);
        }
        return now;
    }

    void touch(Flight flight) {
        if (flight.failure() == CrashCause.TIMEOUT) {
            return;
        }
        double force = Math.clamp(flight.figure(CrashCause.HARD) / flight.limit(CrashCause.HARD), 0.4, 1);
        speaker.play(flight.overWater() ? SPLASH : THUD, force, 1);
        speaker.play(flight.landed() ? LANDED : GROAN);
    }

    void blast(Flight flight) {
        speaker.play(BLAST, 1, flight.overWater() ? 0.75 : 1);
    }
}
