package tiltbox.released;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.released.Printout.json;
import static tiltbox.released.Released.printed;
import static tiltbox.released.Released.text;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tiltbox.core.machine.NoticeRouter;
import tiltbox.hal.io.WireName;

class ReleasedRecordingsTest {
    static List<String> recordings() throws IOException {
        return Released.names("recordings", ".trace");
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void playsBackToTheEventsOfTheRealRun(String name) {
        json(printed("play", Released.FOLDER.resolve(name + ".trace"))).assertKeeps(json(text(name + ".jsonl")));
    }

    @Test
    void betweenThemTheyHoldEveryKindOfNotice() throws IOException {
        assertThat(recordings().stream()
                        .flatMap(name -> text(name + ".trace").lines())
                        .map(line -> line.split(" ", 4))
                        .filter(words -> words.length == 4 && words[1].equals("notice"))
                        .map(words -> words[2])
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(Released.words("notice"));
    }

    @Test
    void everyReleasedNoticeKeepsItsName() {
        assertThat(NoticeRouter.recordedKinds())
                .extracting(kind -> kind.getAnnotation(WireName.class).value())
                .containsAll(Released.words("notice"));
    }
}
