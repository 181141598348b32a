package tiltbox.physics.lander;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tiltbox.physics.study.Study;
import tiltbox.physics.study.StudyFindings;

class LanderStudyTest {
    @Test
    void everyClaimHolds() {
        StudyFindings findings = new LanderStudy().run(Study.Progress.UNWATCHED);

        assertThat(findings.claims()).hasSizeGreaterThan(40);
        assertThat(findings.unmet()).isEmpty();
        assertThat(findings.tables())
                .allSatisfy(table -> assertThat(table.rows()).hasSize(7));
    }

    @Test
    void theIntervalIsWilsons() {
        AttemptStatistics attempts = new AttemptStatistics(263, 81, 0, Map.of());

        assertThat(attempts.bound(-1)).isCloseTo(25.53, within(0.01));
        assertThat(attempts.bound(1)).isCloseTo(36.62, within(0.01));
    }
}
