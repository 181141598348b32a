package tiltbox.core.tilt;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tiltbox.games.MendedRule;
import tiltbox.games.RulesInForce;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.ShoveDirection;
import tiltbox.physics.pinball.SlidingCabinet;

/**
 * Makes one standard shove of each push of the stick. A push lasts from the centre until the stick is back at rest
 * there, whatever contacts it meets on the way. Its first contact shoves at once, and so sets the direction.
 */
public final class StickShoves {
    /** At 0 every contact is a shove, so a diagonal tilts. Replays hold the motion itself, and do not state it. */
    public static final MendedRule ONE_A_PUSH = MendedRule.of("stick.one-shove-a-push", 0, 1);

    private static final List<Input> CONTACTS = List.of(Input.LEFT, Input.RIGHT, Input.UP, Input.DOWN);

    /** Longer than a bounce or the gap between two contacts of the gate, and shorter than a hand can push again. */
    private static final int AT_REST = 50; // ms

    /** A contact closed for this long is leant on or stuck, and must not keep the others from shoving. */
    private static final int LONGEST_PUSH = 1000; // ms

    /** A stick that is let go can spring across to the far contact, but stays there for less than this. */
    private static final int REBOUND = 30; // ms

    private static final double DIAGONAL = Math.sqrt(0.5);

    private final SlidingCabinet cabinet;
    private final Map<Input, Long> closedAt = new EnumMap<>(Input.class);
    private boolean everyContact;
    private long now;
    private long restsAt;

    /** The shove that this push has given, and when. */
    private @Nullable ShoveDirection given;

    private long givenAt;

    /** Whether this push has been by way of up or down. */
    private boolean rolled;

    /** A flick through the centre to the other side, which is a new push if it stays there. */
    private @Nullable ShoveDirection flick;

    private long flickAt;

    StickShoves(SlidingCabinet cabinet) {
        this.cabinet = cabinet;
    }

    /** Follows the stick. It must hear of every edge, and before whoever calls {@link #shove} for it. */
    public void edge(Input input, boolean closed, RulesInForce rules) {
        if (!CONTACTS.contains(input)) {
            return;
        }
        everyContact = rules.get(ONE_A_PUSH) == 0;
        if (closed) {
            if (now >= restsAt && closedAt.values().stream().allMatch(at -> now - at >= LONGEST_PUSH)) {
                given = null;
                rolled = false;
            }
            rolled |= input == Input.UP || input == Input.DOWN;
            closedAt.put(input, now);
        } else {
            closedAt.remove(input);
            restsAt = now + AT_REST;
            flick = flick == ShoveDirection.byStick(input) ? null : flick;
        }
    }

    /** Shoves for a contact that has just closed, unless its push has shoved already. */
    public void shove(Input input) {
        ShoveDirection way = ShoveDirection.byStick(input);
        if (way == null) {
            return;
        }
        if (given == null || everyContact) {
            give(way);
        } else if (givenAt == now && given.y() != way.y()) {
            // Both in one millisecond: the shove has not begun, and can still be turned half way.
            cabinet.shove(DIAGONAL * (given.x() + way.x()) - given.x(), DIAGONAL * (given.y() + way.y()) - given.y());
            givenAt--;
        } else if (!rolled && way != given) {
            flick = way;
            flickAt = now;
        }
    }

    private void give(ShoveDirection way) {
        cabinet.shove(way.x(), way.y());
        given = way;
        givenAt = now;
        flick = null;
    }

    /** One millisecond. */
    void step() {
        now++;
        if (flick != null && now - flickAt >= REBOUND) {
            give(flick);
        }
    }
}
