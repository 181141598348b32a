package tiltbox.games.sound;

/** Plays sounds. No call waits or allocates. Volumes run from 0 to 1, and a pitch of 2 is an octave up. */
public interface Speaker {
    Speaker SILENT = new Speaker() {
        @Override
        public void play(Sound sound, double volume, double pitch) {}

        @Override
        public void hum(Sound sound, double volume, double pitch) {}
    };

    void play(Sound sound, double volume, double pitch);

    /**
     * Keeps a sound of held tones looping: an engine, a crowd, a rolling ball. It fades unless this is called again
     * within a tenth of a second, so nothing hums on after its game.
     */
    void hum(Sound sound, double volume, double pitch);

    default void play(Sound sound) {
        play(sound, 1, 1);
    }
}
