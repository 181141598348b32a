package tiltbox.hal.io;

import java.util.Locale;
import tiltbox.hal.text.Text;

/**
 * Something has gone wrong, or has come right again. The kind and the subject together identify it.
 *
 * @param subject which switch, slot or device
 * @param message the cause in an operator's words; empty when the fault is over
 */
@WireName("Fault")
public record Fault(Kind kind, String subject, Text message) implements Notice {
    public Fault(Kind kind, String subject, String message) {
        this(kind, subject, Text.plain(message));
    }

    public static Fault over(Kind kind, String subject) {
        return new Fault(kind, subject, Text.NONE);
    }

    public boolean active() {
        return !message.isEmpty();
    }

    /** Each kind of fault, with what an operator should check. Its lower-case name is the fault's code. */
    public enum Kind {
        SWITCH_STUCK,
        SWITCH_UNSEEN,
        CLOCK,
        GPIO,
        SENSOR,
        COIN_STUCK,
        COIN_MECH,
        STORE,
        DISPLAY,
        GPU,
        SOUND,
        LEAGUE,
        POWER,
        HEAT,
        PAGE,
        GAME;

        private final Text advice = Text.of("advice." + name().toLowerCase(Locale.ROOT));

        public Text advice() {
            return advice;
        }
    }
}
