package tiltbox.physics.study;

import java.util.List;

/** All that one run of a study found. */
public record StudyFindings(List<StudyClaim> claims, List<FigureTable> tables, List<Plot> plots) {
    /** The claims that do not hold. */
    public List<StudyClaim> unmet() {
        return claims.stream().filter(claim -> !claim.holds()).toList();
    }
}
