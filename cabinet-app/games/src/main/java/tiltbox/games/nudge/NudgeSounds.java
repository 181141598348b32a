package tiltbox.games.nudge;

import static tiltbox.games.sound.Tone.Wave.RUMBLE;
import static tiltbox.games.sound.Tone.Wave.SAW;
import static tiltbox.games.sound.Tone.Wave.SQUARE;
import static tiltbox.games.sound.Tone.Wave.TRIANGLE;

import tiltbox.games.pinball.PinballSounds;
import tiltbox.games.sound.Sound;

/** Nudge's tune and jingles, in A minor like the table's chimes. */
final class NudgeSounds {
    static final Sound TUNE = Sound.tune(
                    SQUARE, 0.18, 0.12, "A4 - A4 C5 E5:2 D5 C5 G4 - G4 B4 D5:2 C5 B4 F4 A4 C5 F5 E5:2 G#4:2 A5:4")
            .with(Sound.tune(TRIANGLE, 0.45, 0.24, "A2 A3 A2 A3 G2 G3 G2 G3 F2 F3 E2 E3 A2:2"))
            .asMusic();
    static final Sound COMBO = Sound.tune(SQUARE, 0.2, 0.05, "A5 C6 E6 A6:2");
    static final Sound LOCKED = Sound.tune(SAW, 0.25, 0.13, "A2 A3 E3 A3:3").with(PinballSounds.KICK_OUT);
    static final Sound AFTERSHOCK =
            PinballSounds.AWARD.with(Sound.of(RUMBLE.tone(110, 1.2).atGain(0.7)));
    static final Sound FANFARE = Sound.tune(SQUARE, 0.2, 0.08, "C5 E5 G5 C6:2 G5 C6:5")
            .with(Sound.tune(TRIANGLE, 0.45, 0.08, "C3:3 G3:3 C4:5"));
    static final Sound SUPER_JACKPOT = Sound.tune(SQUARE, 0.2, 0.07, "C5 E5 G5 C6 D5 F5 A5 D6 E5 G5 C6 E6 G6:2 C7:6")
            .with(Sound.tune(TRIANGLE, 0.45, 0.07, "C3:4 D3:4 G3:6 C4:6"));
    static final Sound MULTIBALL = Sound.of(
                    RUMBLE.tone(90, 2).atGain(0.8).swelling(0.6),
                    SAW.tone(110, 1.5).glidingTo(880).atGain(0.2).swelling(1))
            .with(Sound.tune(SQUARE, 0.2, 0.1, "-:12 A4 C5 E5 A5:5"));

    private NudgeSounds() {}
}
