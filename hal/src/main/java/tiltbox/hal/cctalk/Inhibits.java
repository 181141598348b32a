package tiltbox.hal.cctalk;

import java.io.IOException;
import java.util.List;
import tiltbox.hal.text.Text;

/**
 * An acceptor's two ways of refusing coins: a bit for each position, and a master bit. It may lack the command to set or
 * to read either, so both are set wherever they can be, and what can be read is read back.
 */
final class Inhibits {
    private static final int UNKNOWN = -1;

    /** A restart just after the inhibits were set looks like disobedience once. */
    private static final int REFUSALS_OF_A_FAULT = 2;

    private final CcTalkBus bus;
    private int sent = UNKNOWN;
    private boolean masterDue = true;

    /** Whether it is known to have had a coin enabled, and has not been told otherwise. */
    private boolean enabled;

    private int refusals;
    private Text refusal = Text.NONE;

    /** Which way it disobeyed. Only obeying in that same way clears the fault. */
    private boolean refusedToEnable;

    Inhibits(CcTalkBus bus) {
        this.bus = bus;
    }

    /** Refuses every coin, in whichever ways the acceptor can. */
    static void shut(CcTalkBus bus) throws IOException {
        new Inhibits(bus).send(0);
    }

    /** What it was told may no longer hold. */
    void forget() {
        sent = UNKNOWN;
        enabled = false;
    }

    /** Reads them, and says whether it has forgotten them: the one sure sign of a restart whatever the counter says. */
    boolean review() throws IOException {
        int read = read();
        boolean forgotten = read == 0 && enabled;
        enabled = read > 0;
        masterDue = true;
        if (read != sent || refusals > 0) {
            sent = UNKNOWN;
        }
        return forgotten;
    }

    /** Enables these of its positions, of which it has so many, and no others. */
    void enable(int wanted, int positions) throws IOException {
        if (wanted == sent) {
            if (masterDue) {
                sendMaster(wanted);
            }
            return;
        }
        sent = UNKNOWN; // until it is acknowledged, either may hold
        enabled &= wanted != 0;
        send(wanted);
        int read = read();
        enabled = read > 0;
        Text found = disobedience(wanted, read == UNKNOWN ? wanted : read & ((1 << positions) - 1));
        sent = wanted;
        if (!found.isEmpty()) {
            refusal = found;
            refusals++;
            refusedToEnable = wanted != 0;
        } else if (refusedToEnable == (wanted != 0)) {
            refusals = 0;
        }
    }

    /** Why the acceptor cannot be controlled, or empty. */
    Text trouble() {
        return refusals < REFUSALS_OF_A_FAULT ? Text.NONE : refusal;
    }

    private Text disobedience(int wanted, int read) throws IOException {
        boolean hasMaster = !bus.lacks(CcTalkHeader.SET_MASTER_INHIBIT);
        if (wanted == 0) {
            boolean shut = hasMaster || (read == 0 && !bus.lacks(CcTalkHeader.SET_INHIBITS));
            return shut ? Text.NONE : Text.of("cctalk.inhibits.ignored");
        }
        if ((read & wanted) != wanted) {
            return Text.of("cctalk.inhibits.kept");
        }
        List<Integer> master = bus.askIfAble(CcTalkHeader.GET_MASTER_INHIBIT, 1);
        return master != null && (master.getFirst() & 1) == 0 ? Text.of("cctalk.inhibits.master_kept") : Text.NONE;
    }

    private void send(int wanted) throws IOException {
        bus.askIfAble(CcTalkHeader.SET_INHIBITS, 0, wanted & 0xff, wanted >> 8);
        sendMaster(wanted);
    }

    private void sendMaster(int wanted) throws IOException {
        bus.askIfAble(CcTalkHeader.SET_MASTER_INHIBIT, 0, wanted == 0 ? 0 : 1);
        masterDue = false;
    }

    private int read() throws IOException {
        List<Integer> reply = bus.askIfAble(CcTalkHeader.GET_INHIBITS, 2);
        return reply == null ? UNKNOWN : reply.get(0) | (reply.get(1) << 8);
    }
}
