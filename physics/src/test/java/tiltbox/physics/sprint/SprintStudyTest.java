package tiltbox.physics.sprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import tiltbox.physics.study.Study;
import tiltbox.physics.study.StudyFindings;

class SprintStudyTest {
    @Test
    void everyClaimHolds() {
        StudyFindings findings = new SprintStudy().run(Study.Progress.UNWATCHED);

        assertThat(findings.claims()).hasSizeGreaterThan(10);
        assertThat(findings.unmet()).isEmpty();
    }

    @Test
    void aRateTooSlowToFinishHasNoTime() {
        assertThat(SprintStudy.seconds(0.09)).isEmpty();
        assertThat(SprintStudy.seconds(1e-300)).isEmpty();
        assertThat(SprintStudy.seconds(1)).isEmpty();
        assertThat(SprintStudy.seconds(2)).isPresent();
    }

    @Test
    void whatIsNoRateIsRefused() {
        for (double rate : new double[] {0, -1, Double.NaN, 1001}) {
            assertThatIllegalArgumentException().isThrownBy(() -> SprintStudy.seconds(rate));
        }
    }
}
