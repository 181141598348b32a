package tiltbox.physics.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class StudyClaimTest {
    @Test
    void aClaimShowsItsFigureAndItsTolerance() {
        assertThat(StudyClaim.near("slide", 5.8312, 5.83, 0.01, "mm"))
                .isEqualTo(new StudyClaim("slide", "5.83 mm ± 1 %", "5.831 mm", true));
    }

    @Test
    void everyKindOfClaimCanFail() {
        List<StudyClaim> wrong = List.of(
                StudyClaim.near("near", 5.9, 5.83, 0.01, ""),
                StudyClaim.near("not a number", Double.NaN, 1, 0.5, ""),
                StudyClaim.between("under", 0.9, 1, 2, ""),
                StudyClaim.between("over", 2.1, 1, 2, ""),
                StudyClaim.atLeast("at least", 5, 6, ""),
                StudyClaim.atMost("at most", 7, 6, ""),
                StudyClaim.exactly("exactly", 2, 3));

        assertThat(new StudyFindings(wrong, List.of(), List.of()).unmet()).isEqualTo(wrong);
    }
}
