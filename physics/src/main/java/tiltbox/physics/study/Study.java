package tiltbox.physics.study;

/** A game's experiments. They are seeded, so every run finds the same. */
@FunctionalInterface
public interface Study {
    StudyFindings run(Progress progress);

    /** Told how far a long experiment has come. It may be called from several threads. */
    @FunctionalInterface
    interface Progress {
        Progress UNWATCHED = (_, _, _) -> {};

        void at(String experiment, int done, int total);
    }
}
