package tiltbox.core.machine;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import tiltbox.core.league.Runs;
import tiltbox.core.scores.BestReplayLoaded;
import tiltbox.games.replay.BestReplay;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Notice;
import tiltbox.hal.io.Outputs;
import tiltbox.hal.io.WireName;
import tiltbox.hal.trace.TraceRecorder;
import tiltbox.runtime.GameCatalogue;

class NoticeRouterTest {
    @Test
    void everyKindOfNoticeIsOfOneFamilyAndHasANameOfItsOwn() {
        List<String> declared = new ClassFileImporter()
                .importPackages("tiltbox.hal", "tiltbox.games", "tiltbox.core").stream()
                        .filter(type -> !type.isInterface() && type.isAssignableTo(Notice.class))
                        .filter(type -> !type.isAssignableTo(Notice.Unrecorded.class))
                        .map(JavaClass::getName)
                        .toList();

        assertThat(NoticeRouter.recordedKinds())
                .extracting(Class::getName)
                .containsExactlyInAnyOrderElementsOf(declared);
        assertThat(NoticeRouter.recordedKinds())
                .extracting(kind -> kind.getAnnotation(WireName.class).value().toLowerCase(Locale.ROOT))
                .doesNotHaveDuplicates();
    }

    @Test
    void aRecordingLeavesOutTheBestReplays() throws IOException {
        List<String> events = new ArrayList<>();
        Machine machine = machine(events, () -> {});
        StringWriter trace = new StringWriter();
        BestReplay best = new BestReplay("ABC", Runs.sprint(1, 9));

        TraceRecorder recorder = new TraceRecorder(trace, machine);
        recorder.notice(0, new BestReplayLoaded("sprint", best));
        recorder.notice(0, new SeedChosen(7));
        recorder.finish(1000);

        assertThat(machine.cabinet().bestReplay(Runs.game("sprint"))).isSameAs(best);
        assertThat(trace.toString()).contains("Seeded").doesNotContain("ABC");
    }

    @Test
    void theMenuResetsTheFrameTimesByAWayOfItsOwnAndThenSaysSo() {
        List<String> happened = new ArrayList<>();
        Machine machine = machine(happened, () -> happened.add("reset"));
        machine.contact(1_000_000, Input.TEST, true);
        machine.advanceTo(1_100_000);

        ((MenuMode) machine.cabinet().mode()).resetFrameTimes();

        assertThat(happened).endsWith("reset", "frame-times-reset");
    }

    private static Machine machine(List<String> events, Runnable resetFrameTimes) {
        return new Machine(
                GameCatalogue.standard().lineup(),
                new MachineOutputs(
                        _ -> {},
                        Outputs.NONE,
                        Speaker.SILENT,
                        (_, event) -> events.add(event.name()),
                        (_, _) -> {},
                        _ -> {},
                        _ -> {},
                        _ -> {},
                        resetFrameTimes));
    }
}
