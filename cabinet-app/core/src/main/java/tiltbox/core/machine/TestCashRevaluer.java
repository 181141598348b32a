package tiltbox.core.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tiltbox.core.books.SettingChange;
import tiltbox.core.books.Write;
import tiltbox.core.money.Audit;
import tiltbox.core.money.AuditCount;
import tiltbox.core.money.CountedCoin;
import tiltbox.hal.conditioning.coin.MechIdentity;

/**
 * The pulses and tokens lately dropped in tests. Each was audited at the value then set, so when the test leads the
 * operator to put that value right, their audit is put right with it.
 */
final class TestCashRevaluer {
    /** A later change of value is more likely a change of mech. */
    private static final long RECENT_MICROS = 3_600_000_000L;

    private static final Map<String, String> KEYS =
            Map.of("coin1", "coin1.value", "coin2", "coin2.value", MechIdentity.SLOT, "token.value");

    private record Drop(long micros, String slot, int value) {}

    private final Cabinet cabinet;
    private final List<Drop> drops = new ArrayList<>();

    TestCashRevaluer(Cabinet cabinet) {
        this.cabinet = cabinet;
    }

    void counted(CountedCoin coin) {
        if (coin.test() && (!coin.slot().equals(MechIdentity.SLOT) || lastWasToken())) {
            forgetOld();
            drops.add(new Drop(cabinet.micros(), coin.slot(), coin.value()));
        }
    }

    void collected() {
        drops.clear();
    }

    /** An acceptor knows what its coins are worth, but not its tokens. */
    private boolean lastWasToken() {
        MechIdentity mech = cabinet.readings().mech();
        return mech != null
                && cabinet.readings().mechEvents().stream()
                        .filter(event -> event > 255)
                        .limit(1)
                        .anyMatch(event -> mech.coin(event >> 8, mech.country()).token());
    }

    private void forgetOld() {
        drops.removeIf(drop -> cabinet.micros() - drop.micros() > RECENT_MICROS);
    }

    /** These writes, and the corrections that any new coin value among them calls for. */
    List<Write> corrected(List<? extends Write> writes) {
        forgetOld();
        List<Write> all = new ArrayList<>(writes);
        for (Write write : writes) {
            for (int i = 0; i < drops.size(); i++) {
                Drop drop = drops.get(i);
                if (write instanceof SettingChange adjust && adjust.key().equals(KEYS.get(drop.slot()))) {
                    int value = valueOf(adjust);
                    all.add(new AuditCount(Audit.TEST_CASH, drop.slot(), "", (long) value - drop.value()));
                    drops.set(i, new Drop(drop.micros(), drop.slot(), value));
                }
            }
        }
        return all;
    }

    private int valueOf(SettingChange adjust) {
        String standard = cabinet.adjustments().named(adjust.key()).standardText();
        return Integer.parseInt(Objects.requireNonNullElse(adjust.text(), standard));
    }
}
