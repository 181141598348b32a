package tiltbox.games.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tones played together. Keep each sound in a constant: the mixer knows a hum by its identity. */
public final class Sound {
    private static final String SCALE = "C.D.EF.G.A.B";

    /** Ends whatever music is playing. */
    public static final Sound HUSH = of().asMusic();

    private final List<Tone> tones;
    private final boolean music;

    private Sound(List<Tone> tones, boolean music) {
        this.tones = tones;
        this.music = music;
    }

    public static Sound of(Tone... tones) {
        return new Sound(List.of(tones), false);
    }

    /**
     * A line of music, such as {@code "C5 E5 G5:2 - F#4:0.5"}: each note with its octave and, after a colon, its length
     * in beats if that is not 1. A dash is a rest.
     */
    public static Sound tune(Tone.Wave wave, double gain, double beatSeconds, String notes) {
        List<Tone> tones = new ArrayList<>();
        double at = 0;
        for (String written : notes.strip().split("\\s+", -1)) {
            String[] parts = written.split(":", -1);
            double seconds = beatSeconds * (parts.length > 1 ? Double.parseDouble(parts[1]) : 1);
            if (!parts[0].equals("-")) {
                // A note rings on a little under the next.
                tones.add(wave.tone(hz(parts[0]), 1.4 * seconds).atGain(gain).after(at));
            }
            at += seconds;
        }
        return new Sound(List.copyOf(tones), false);
    }

    private static double hz(String note) {
        int semitone = SCALE.indexOf(note.charAt(0));
        if (semitone < 0 || !note.matches("[A-G][#b]?\\d")) {
            throw new IllegalArgumentException("not a note: " + note);
        }
        int accidental = note.length() == 2 ? 0 : note.charAt(1) == '#' ? 1 : -1;
        int octave = note.charAt(note.length() - 1) - '0';
        return 440 * StrictMath.pow(2, octave - 4 + (semitone + accidental - 9) / 12.0);
    }

    /** This sound and another, starting together. */
    public Sound with(Sound other) {
        return new Sound(Stream.concat(tones.stream(), other.tones.stream()).toList(), music);
    }

    /** Only one piece of music plays at a time: each ends the one before. */
    public Sound asMusic() {
        return new Sound(tones, true);
    }

    public boolean music() {
        return music;
    }

    public List<Tone> tones() {
        return tones;
    }
}
