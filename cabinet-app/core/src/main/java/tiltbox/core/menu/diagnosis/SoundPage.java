package tiltbox.core.menu.diagnosis;

import static tiltbox.games.sound.Tone.Wave.HISS;
import static tiltbox.games.sound.Tone.Wave.SINE;

import java.util.ArrayList;
import java.util.List;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuRow;
import tiltbox.games.sound.Sound;
import tiltbox.hal.io.Fault;
import tiltbox.hal.text.Text;

/** Test signals, at the operator's volume. */
final class SoundPage extends ListPage {
    private static final Sound TONE = Sound.of(SINE.tone(1000, 1.5).holding());
    private static final Sound SWEEP =
            Sound.of(SINE.tone(60, 5).glidingTo(12_000).holding());
    private static final Sound BASS =
            Sound.of(SINE.tone(40, 4).glidingTo(160).atGain(0.9).holding());
    private static final Sound NOISE = Sound.of(HISS.tone(3000, 2).holding());

    SoundPage(MenuMode menu) {
        super(menu, Text.of("tests.sound"));
    }

    @Override
    protected List<MenuRow> build() {
        List<MenuRow> rows = new ArrayList<>(List.of(
                row("tests.sound.tone", TONE).value("tests.sound.tone.pitch"),
                row("tests.sound.sweep", SWEEP).value("tests.sound.sweep.pitch"),
                row("tests.sound.bass", BASS).value("tests.sound.bass.pitch"),
                row("tests.sound.noise", NOISE)));
        rows.addAll(FaultRows.of(menu.cabinet(), Fault.Kind.SOUND));
        return rows;
    }

    private MenuRow row(String key, Sound sound) {
        return MenuRow.of(key)
                .note("tests.sound.volume")
                .harmlessly(() -> menu.cabinet().speaker().play(sound));
    }
}
