package tiltbox.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.kit.Commands.tiltbox;

import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.kit.Commands.Ran;
import tools.jackson.databind.JsonNode;

class StudyCommandTest {
    @Test
    void oneTrialOfShoves() {
        JsonNode trial = tiltbox("study", "nudge", "--shoves", "0:-1, 388:-1", "--json")
                .json()
                .getFirst();

        assertThat(trial.propertyNames()).containsExactly("slideMm", "bobPeakMm", "closures", "slam");
        assertThat(trial.get("slideMm").asDouble()).isBetween(-11.78, -11.54);
        assertThat(trial.get("bobPeakMm").asDouble()).isBetween(5.40, 5.50);
        assertThat(trial.get("slam").isBoolean()).isTrue();
    }

    @Test
    void oneRace() {
        JsonNode race =
                tiltbox("study", "sprint", "--rate", "7", "--json").json().getFirst();

        assertThat(race.get("seconds").asDouble()).isBetween(14.5, 15.0);
    }

    @Test
    void claimsAsJsonAndTablesWithAPlot(@TempDir Path folder) throws IOException {
        Path plot = folder.resolve("plot.png");

        JsonNode claims = tiltbox("study", "Sprint", "--json").json().getFirst().get("claims");
        Ran forPeople = tiltbox("study", "sprint", "--plot", plot);

        assertThat(claims.get(0).propertyNames()).containsExactly("name", "expected", "measured", "holds");
        assertThat(forPeople.status()).isZero();
        assertThat(forPeople.out()).contains("Claims: " + claims.size() + " of " + claims.size() + " hold");
        assertThat(ImageIO.read(plot.toFile()).getWidth()).isGreaterThanOrEqualTo(900);
    }
}
