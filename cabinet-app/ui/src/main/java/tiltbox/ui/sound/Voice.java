package tiltbox.ui.sound;

import org.jspecify.annotations.Nullable;
import tiltbox.games.sound.Sound;
import tiltbox.games.sound.Tone;

/** One tone being played. */
final class Voice {
    /** A struck tone ends this many e-foldings down, 48 dB. */
    private static final double DECAY = 5.5;

    private static final double RELEASE_SECONDS = 0.03;
    private static final double HUM_LASTS_SECONDS = 0.1;

    /** A hum's level follows what is asked for over this long, so that changes do not click. */
    private static final double HUM_LAG_SECONDS = 0.03;

    private @Nullable Tone tone;
    private @Nullable Sound hum;
    private boolean music;
    private boolean ending;
    private double seconds;
    private double volume;
    private double pitch;
    private double level;
    private double phase;
    private double low;
    private double band;
    private int noise = 1;

    boolean idle() {
        return tone == null;
    }

    void start(Tone played, Sound whole, boolean humming, double loudness, double pitchFactor, int noiseSeed) {
        tone = played;
        hum = humming ? whole : null;
        music = whole.music();
        ending = false;
        seconds = humming ? 0 : -played.start();
        volume = loudness;
        pitch = pitchFactor;
        noise = noiseSeed;
        level = phase = low = band = 0;
    }

    /** If this is a note of music, it fades quickly, or never comes. */
    void endMusic() {
        ending = music;
        if (music && seconds <= 0) {
            tone = null;
        }
    }

    /** Renews this voice if it is part of the hum, and says whether it was. */
    boolean renew(Sound humming, double loudness, double pitchFactor) {
        if (tone == null || hum != humming) {
            return false;
        }
        seconds = 0;
        volume = loudness;
        pitch = pitchFactor;
        return true;
    }

    /** Adds the next short stretch of this voice to the mix. Pitch is steady within it, and level moves in a line. */
    void addTo(float[] mix, int from, int count) {
        Tone playing = tone;
        if (playing == null) {
            return;
        }
        double stretch = (double) count / Mixer.RATE;
        seconds += stretch;
        if (seconds <= 0) {
            return;
        }
        if (ending) {
            volume *= 1 - stretch / RELEASE_SECONDS;
        }
        double target = hum == null ? struckLevel(playing) : hummedLevel(playing, stretch);
        double progress = hum == null ? Math.min(1, seconds / playing.seconds()) : 0;
        double hz = pitch * playing.fromHz() * Math.pow(playing.toHz() / playing.fromHz(), progress);
        double advance = Math.clamp(hz / Mixer.RATE, 1e-4, 0.45);
        double slope = (target - level) / count;
        for (int i = from; i < from + count; i++) {
            level += slope;
            mix[i] += (float) (level * sample(playing.wave(), advance));
        }
        if (hum == null ? seconds >= playing.seconds() : seconds > HUM_LASTS_SECONDS && level < 1e-4) {
            tone = null;
        }
    }

    private double struckLevel(Tone playing) {
        double rise = Math.min(1, seconds / playing.attack());
        double fall =
                Math.clamp((playing.seconds() - seconds) / Math.min(RELEASE_SECONDS, playing.seconds() / 2), 0, 1);
        double dying = playing.held() || seconds <= playing.attack()
                ? 1
                : Math.exp(
                        -DECAY * (seconds - playing.attack()) / Math.max(1e-3, playing.seconds() - playing.attack()));
        return volume * playing.gain() * rise * fall * dying;
    }

    private double hummedLevel(Tone playing, double stretch) {
        double wanted = seconds > HUM_LASTS_SECONDS ? 0 : volume * playing.gain();
        return level + (wanted - level) * stretch / HUM_LAG_SECONDS;
    }

    private double sample(Tone.Wave wave, double advance) {
        phase += advance;
        phase -= (int) phase;
        return switch (wave) {
            case SINE -> Math.sin(2 * Math.PI * phase);
            case TRIANGLE -> 1 - 4 * Math.abs(phase - 0.5);
            case SAW -> saw(phase, advance);
            case SQUARE -> saw(phase, advance) - saw(phase < 0.5 ? phase + 0.5 : phase - 0.5, advance);
            case HISS, RUMBLE -> filteredNoise(wave == Tone.Wave.HISS, advance);
        };
    }

    /** A sawtooth with its jump rounded over two samples, which keeps high notes from aliasing. */
    private static double saw(double at, double advance) {
        double after = Math.max(0, 1 - at / advance);
        double before = Math.max(0, 1 - (1 - at) / advance);
        return 2 * at - 1 + after * after - before * before;
    }

    /** White noise through a two-pole filter, scaled to be about as loud at any pitch. */
    private double filteredNoise(boolean bandOnly, double advance) {
        noise = noise * 1_664_525 + 1_013_904_223;
        double opening = Math.min(1, 2 * Math.PI * advance);
        low += opening * band;
        band += opening * (noise * 0x1p-31 - low - band);
        return (bandOnly ? band : low) / Math.sqrt(opening);
    }
}
