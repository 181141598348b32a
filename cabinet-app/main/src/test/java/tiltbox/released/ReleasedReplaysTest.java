package tiltbox.released;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.released.Printout.json;
import static tiltbox.released.Released.printed;
import static tiltbox.released.Released.text;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tiltbox.games.replay.Replay;

class ReleasedReplaysTest {
    static List<String> replays() throws IOException {
        return Released.names("replays", ".replay");
    }

    private static Path file(String name) {
        return Released.FOLDER.resolve(name + ".replay");
    }

    @ParameterizedTest
    @MethodSource("replays")
    void earnsItsScoreAndEndsInTheSameState(String name) throws IOException {
        json(printed("verify", "--json", file(name))).assertKeeps(json(text(name + ".json")));
        assertThat(Rerun.of(file(name)).hash()).isEqualTo(text(name + ".hash").strip());
    }

    @Test
    void betweenThemTheyUseEverySignalAndEveryPartOfASetup() throws IOException {
        List<Rerun> runs = new ArrayList<>();
        for (String name : replays()) {
            runs.add(Rerun.of(file(name)));
        }
        assertThat(runs.stream().flatMap(run -> run.signals().stream()).distinct())
                .hasSize(15)
                .containsExactlyInAnyOrderElementsOf(Released.words("signal"));

        List<Replay> replays = runs.stream().map(Rerun::replay).toList();
        assertThat(Released.vocabulary().required("defaults").properties())
                .hasSize(10)
                .allSatisfy(standard -> assertThat(replays.stream()
                                .map(replay -> replay.adjustments().get(standard.getKey()))
                                .filter(value -> value != null)
                                .distinct())
                        .as(standard.getKey())
                        .contains(standard.getValue().asString())
                        .hasSizeGreaterThan(1));
        assertThat(replays).extracting(Replay::ringPercent).contains(0, 80);
        assertThat(replays).extracting(Replay::bobMillimetres).contains(130, 150, 190);
        assertThat(replays).anyMatch(replay -> replay.outcome().scores().size() == 4);
    }
}
