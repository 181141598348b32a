package tiltbox.core.money;

import java.util.List;
import tiltbox.hal.io.Output;
import tiltbox.hal.io.Outputs;

/**
 * The electromechanical counter, working off the cash that the books say it has yet to count. A count is recorded after
 * its pulse and the next waits for that record, so a power cut can repeat one count and can lose none.
 */
final class CoinMeter {
    private static final int ON_MILLIS = 100;
    private static final long OFF_MICROS = 100_000;

    private final Outputs outputs;
    private final CreditAccount account;
    private long unmetered;
    private int counting;
    private boolean recording;
    private boolean testing;
    private long dueMicros;

    CoinMeter(Outputs outputs, CreditAccount account) {
        this.outputs = outputs;
        this.account = account;
    }

    void add(long money) {
        unmetered += money;
    }

    /** Gives one pulse that is no count, once the real ones are done. */
    void test() {
        testing = true;
    }

    /** Whether a count has been pulsed and not yet sent to the books. */
    boolean counting() {
        return counting > 0;
    }

    void tick(long micros, int moneyPerCount) {
        if (micros < dueMicros || recording) {
            return;
        }
        if (counting > 0) {
            record();
            dueMicros = micros + OFF_MICROS;
        } else if (unmetered >= moneyPerCount) {
            unmetered -= moneyPerCount;
            counting = moneyPerCount;
            outputs.pulse(Output.METER, ON_MILLIS);
            dueMicros = micros + ON_MILLIS * 1000L;
        } else if (testing) {
            testing = false;
            outputs.pulse(Output.METER, ON_MILLIS);
            dueMicros = micros + ON_MILLIS * 1000L + OFF_MICROS;
        }
    }

    private void record() {
        AuditCount count = new AuditCount(Audit.METERED, "", "", counting);
        counting = 0;
        recording = true;
        account.post(List.of(count), () -> recording = false);
    }
}
