package tiltbox.ui.sound;

import java.util.Arrays;
import java.util.List;
import tiltbox.games.sound.Sound;
import tiltbox.games.sound.Speaker;
import tiltbox.games.sound.Tone;

/** Adds up every tone that is playing, and turns the sum down whenever it would clip. */
public final class Mixer implements Speaker {
    public static final int RATE = 48_000;

    /** Samples between updates of pitch and level, two thirds of a millisecond. A block is a multiple of it. */
    public static final int STRETCH = 32;

    /** A tune holds one for each note still to come. */
    private static final int VOICES = 384;

    private static final double CEILING = 0.89; // 1 dB under full scale
    private static final double RECOVERY_PER_SAMPLE = 1 / (0.15 * RATE);

    private final Voice[] voices = new Voice[VOICES];
    private int started;
    private double limit = 1;

    public Mixer() {
        Arrays.setAll(voices, _ -> new Voice());
    }

    @Override
    public synchronized void play(Sound sound, double volume, double pitch) {
        if (sound.music()) {
            for (Voice voice : voices) {
                voice.endMusic();
            }
        }
        start(sound, false, volume, pitch);
    }

    @Override
    public synchronized void hum(Sound sound, double volume, double pitch) {
        boolean humming = false;
        for (Voice voice : voices) {
            humming |= voice.renew(sound, Math.clamp(volume, 0, 1), pitch);
        }
        if (!humming) {
            start(sound, true, volume, pitch);
        }
    }

    /** With every voice busy, the new tones are not heard. */
    private void start(Sound sound, boolean hum, double volume, double pitch) {
        List<Tone> tones = sound.tones();
        int next = 0;
        for (int i = 0; i < VOICES && next < tones.size() && volume > 0; i++) {
            if (voices[i].idle()) {
                voices[i].start(tones.get(next++), sound, hum, Math.min(1, volume), pitch, ++started * 0x9E3779B9);
            }
        }
    }

    /** Drops what was played while nobody was listening. */
    synchronized void forget() {
        Arrays.setAll(voices, _ -> new Voice());
    }

    /** Fills the block with what comes next. */
    public synchronized void mix(float[] block) {
        Arrays.fill(block, 0);
        for (Voice voice : voices) {
            for (int from = 0; from < block.length && !voice.idle(); from += STRETCH) {
                voice.addTo(block, from, STRETCH);
            }
        }
        for (int i = 0; i < block.length; i++) {
            limit = Math.min(limit + (1 - limit) * RECOVERY_PER_SAMPLE, CEILING / Math.abs(block[i]));
            block[i] = (float) (block[i] * limit);
        }
    }
}
