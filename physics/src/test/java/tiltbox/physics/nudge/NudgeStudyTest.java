package tiltbox.physics.nudge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tiltbox.physics.study.Study.Progress;

class NudgeStudyTest {
    @TestFactory
    Stream<DynamicTest> everyClaimHolds() {
        return NudgeTable.STUDY.run(Progress.UNWATCHED).claims().stream()
                .map(claim -> dynamicTest(
                        claim.name(),
                        () -> assertThat(claim.holds()).as("%s", claim).isTrue()));
    }
}
