package tiltbox.core.money;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tiltbox.core.books.Write;
import tiltbox.core.books.WriteQueue;
import tiltbox.games.settings.Adjustments;
import tiltbox.hal.conditioning.coin.CoinLine;
import tiltbox.hal.conditioning.coin.CoinWidths;
import tiltbox.hal.conditioning.coin.PulseVerdict;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.FaultEffect;
import tiltbox.hal.io.Input;
import tiltbox.hal.text.Text;

/** The two coin lines: their money goes to the cashier, and what they refuse to the audits. */
final class CoinSlots implements CoinLine.Listener {
    private static final long AFTER_SLAM_MICROS = 500_000;

    /** A slam switch that stays closed is stuck, and must not go on eating coins. */
    private static final long HELD_SLAM_MICROS = 1_500_000;

    /** Noise is stored no more often than this, so that a noisy line cannot wear out the card. */
    private static final long AUDIT_EVERY_MICROS = 10_000_000;

    private final CoinLine[] lines = {new CoinLine(Input.COIN1, this), new CoinLine(Input.COIN2, this)};
    private final int[] values = new int[2];
    private final int[] noise = new int[2];

    /** The lines whose train was coming in when a game was paid for, and has not ended. */
    private final boolean[] interrupted = new boolean[2];

    private final WriteQueue writeQueue;
    private final CreditAccount account;
    private final CoinBooking cashier;
    private final Consumer<Fault> faults;
    private boolean mended = true;
    private boolean anyRefused;
    private long nextAuditMicros;
    private long distrustUntilMicros;

    CoinSlots(WriteQueue writeQueue, CreditAccount account, CoinBooking cashier, Consumer<Fault> faults) {
        this.writeQueue = writeQueue;
        this.account = account;
        this.cashier = cashier;
        this.faults = faults;
    }

    void adjust(Adjustments adjustments) {
        values[0] = adjustments.get(MoneyAdjustments.COIN1);
        values[1] = adjustments.get(MoneyAdjustments.COIN2);
    }

    void mended(boolean mended) {
        this.mended = mended;
        for (CoinLine line : lines) {
            line.heedRhythm(mended);
        }
    }

    void limit(CoinWidths widths) {
        lines[index(widths.slot())].limit(widths);
    }

    void edge(long micros, Input slot, boolean closed) {
        follow(micros);
        lines[index(slot)].edge(micros, closed);
    }

    /** A game is about to be paid for. A train is one payment, so the rest of it still counts towards its bonus. */
    void gamePaying() {
        for (int i = 0; i < lines.length; i++) {
            interrupted[i] = lines[i].inTrain();
        }
        if (mended && inTrain()) {
            cashier.carryRun();
        }
    }

    boolean inTrain() {
        return lines[0].inTrain() || lines[1].inTrain();
    }

    private void follow(long micros) {
        for (int i = 0; i < lines.length; i++) {
            lines[i].tick(micros);
            interrupted[i] &= lines[i].inTrain();
        }
        if (!interrupted[0] && !interrupted[1]) {
            cashier.dropRun();
        }
    }

    void slam(long micros, boolean held) {
        distrustUntilMicros = micros + (held ? HELD_SLAM_MICROS : AFTER_SLAM_MICROS);
        for (CoinLine line : lines) {
            line.tick(micros);
            line.slam(micros, distrustUntilMicros);
        }
    }

    void tick(long micros) {
        follow(micros);
        if (anyRefused && micros >= nextAuditMicros) {
            nextAuditMicros = micros + AUDIT_EVERY_MICROS;
            auditRefusals();
        }
    }

    void finish() {
        for (CoinLine line : lines) {
            line.finish();
        }
        if (anyRefused) {
            auditRefusals();
        }
    }

    /** Whether a pulse that began now could be money. */
    boolean trusted(long micros) {
        return micros >= CoinLine.POWER_UP_MICROS && micros > distrustUntilMicros;
    }

    boolean jammed() {
        return lines[0].stuck() || lines[1].stuck();
    }

    @Override
    public void judged(Input slot, PulseVerdict verdict) {
        if (verdict == PulseVerdict.MONEY) {
            cashier.take(List.of(new CoinBooking.Coin(EnumNames.of(slot), values[index(slot)], "")), List.of());
        } else if (verdict == PulseVerdict.NOISE) {
            noise[index(slot)]++;
        } else {
            // This one may have been a coin, so its count does not wait where a power cut could lose it.
            account.whenOpen(() -> writeQueue.writeAside(List.of(refusals(slot, verdict, 1))));
        }
        anyRefused |= verdict != PulseVerdict.MONEY && verdict != PulseVerdict.SLAM;
    }

    @Override
    public void doubted(Input slot) {
        anyRefused = true;
    }

    @Override
    public void stuck(Input slot, boolean stuck) {
        String name = EnumNames.of(slot);
        Text message = stuck ? Text.of("fault.switch.coin_stuck", name) : Text.NONE;
        faults.accept(new Fault(Fault.Kind.COIN_STUCK, name, message, new FaultEffect.SwitchStuck(slot)));
    }

    private void auditRefusals() {
        List<Write> counts = new ArrayList<>();
        for (Input slot : List.of(Input.COIN1, Input.COIN2)) {
            counts.add(refusals(slot, PulseVerdict.NOISE, noise[index(slot)]));
            noise[index(slot)] = 0;
        }
        anyRefused = false;
        account.post(counts, () -> {});
    }

    private static AuditCount refusals(Input slot, PulseVerdict verdict, int count) {
        return new AuditCount(Audit.REFUSED_PULSES, EnumNames.of(slot), EnumNames.of(verdict), count);
    }

    private static int index(Input slot) {
        return slot == Input.COIN1 ? 0 : 1;
    }
}
