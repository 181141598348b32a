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

/** Test signals, at the operator's volume. */
final class SoundPage extends ListPage {
    private static final Sound TONE = Sound.of(SINE.tone(1000, 1.5).holding());
    private static final Sound SWEEP =
            Sound.of(SINE.tone(60, 5).glidingTo(12_000).holding());
    private static final Sound BASS =
            Sound.of(SINE.tone(40, 4).glidingTo(160).atGain(0.9).holding());
    private static final Sound NOISE = Sound.of(HISS.tone(3000, 2).holding());

    SoundPage(MenuMode menu) {
        super(menu, "Sound");
    }

    @Override
    protected List<MenuRow> build() {
        List<MenuRow> rows = new ArrayList<>(List.of(
                row("Tone", "1 kHz", "A pure note. If it buzzes, turn the amplifier down.", TONE),
                row("Sweep", "60 Hz to 12 kHz", "It should rise evenly, with no gaps.", SWEEP),
                row("Bass", "40 to 160 Hz", "Finds loose panels and screws by their rattle.", BASS),
                row("Noise", "", "A steady hiss. Wiggle the wires, and listen for breaks.", NOISE)));
        rows.addAll(FaultRows.of(menu.cabinet(), Fault.Kind.SOUND));
        return rows;
    }

    private MenuRow row(String label, String value, String help, Sound sound) {
        return MenuRow.of(label, help)
                .value(value)
                .note("Its volume is under Adjustments")
                .harmlessly(() -> menu.cabinet().speaker().play(sound));
    }
}
