package tiltbox.games.sound;

/** A speaker behind a volume control. */
public final class VolumeControl implements Speaker {
    private final Speaker speaker;
    private double gain = 1;

    public VolumeControl(Speaker speaker) {
        this.speaker = speaker;
    }

    /** Squared, so that equal steps of the control sound about equal. */
    public void set(int percent) {
        gain = percent * percent / 10_000.0;
    }

    @Override
    public void play(Sound sound, double volume, double pitch) {
        speaker.play(sound, gain * volume, pitch);
    }

    @Override
    public void hum(Sound sound, double volume, double pitch) {
        speaker.hum(sound, gain * volume, pitch);
    }
}
