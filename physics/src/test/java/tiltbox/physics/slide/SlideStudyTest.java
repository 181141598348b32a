package tiltbox.physics.slide;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tiltbox.physics.study.Study;
import tiltbox.physics.study.StudyFindings;

class SlideStudyTest {
    /** The sweeps are whole. The games and the endurance run are cut short; {@code tiltbox study slide} runs them all. */
    @Test
    void everyClaimHolds() {
        StudyFindings findings = new SlideStudy(8, 6).run(Study.Progress.UNWATCHED);

        assertThat(findings.unmet()).isEmpty();
        assertThat(findings.tables().getFirst().rows()).hasSize(12);
        assertThat(findings.plots().getFirst().marks()).singleElement().returns("NOW", mark -> mark.label());
    }
}
