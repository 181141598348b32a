package tiltbox.app.operator.adjust;

import java.util.ArrayList;
import java.util.List;
import tiltbox.app.events.Event;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.Words;
import tiltbox.app.settings.Range;

/** Learns what the slots' pulses are worth: the operator drops a coin, and then says which coin it was. */
final class CoinDrop extends ListPage {
    /** The pulses of one coin come closer together than this. */
    private static final long NEXT_COIN_MICROS = 800_000;

    private static final List<String> SLOTS = List.of("coin1", "coin2");

    private final int[] pulses = new int[SLOTS.size()];
    private final long[] lastMicros = new long[SLOTS.size()];
    private int acceptorCoin;

    CoinDrop(Operator operator) {
        super(operator, "Drop each coin");
    }

    @Override
    public void shown() {
        super.shown();
        operator.cabinet().till().switchTest(true);
    }

    @Override
    public void hidden() {
        operator.cabinet().till().switchTest(false);
    }

    @Override
    public void event(Event event) {
        if (!event.name().equals("coin-test")) {
            return;
        }
        int slot = SLOTS.indexOf(String.valueOf(event.fields().get("slot")));
        long now = operator.cabinet().micros();
        if (slot < 0) {
            acceptorCoin = event.fields().get("value") instanceof Integer value ? value : 0;
        } else {
            pulses[slot] = now - lastMicros[slot] < NEXT_COIN_MICROS ? pulses[slot] + 1 : 1;
            lastMicros[slot] = now;
            choose(slot);
        }
        operator.stayOpen();
        refresh();
    }

    @Override
    protected List<Row> build() {
        List<Row> rows = new ArrayList<>();
        for (int slot = 0; slot < SLOTS.size(); slot++) {
            rows.add(slot("Slot " + (slot + 1), Setting.named(operator, SLOTS.get(slot) + ".value"), pulses[slot]));
        }
        if (acceptorCoin > 0) {
            rows.add(Row.of("Coin acceptor", "It knows its own coins, so there is nothing to set.")
                    .value(money(acceptorCoin))
                    .mark(Row.Mark.GOOD));
        }
        rows.add(Row.of("Done", "Every coin that you dropped was counted at its right value.")
                .does(operator::back));
        return rows;
    }

    private Row slot(String name, Setting setting, int count) {
        int each = Integer.parseInt(setting.text());
        if (count == 0) {
            return Row.of(
                            name,
                            "Drop each kind of coin that this slot takes. Here they buy no credit and earn nothing.")
                    .value("Drop a coin")
                    .note("A pulse is worth " + money(each));
        }
        String made = "That coin made " + Words.counted(count, "pulse");
        int most = ((Range.Whole) setting.adjustment().range()).max();
        return Row.of(name, made + ". If this is not what it is worth, choose this line and put it right.")
                .value(money(each * count))
                .note("A pulse is worth " + money(each))
                .mark(Row.Mark.GOOD)
                .opens(
                        operator,
                        _ -> new NumberWheels(
                                operator,
                                "The coin's worth",
                                new NumberWheels.Scale(
                                        count, most / count * count, count, Math.min(each, most / count) * count),
                                Math.min(each, most / count) * count,
                                worth -> Row.of("", made + ", so each is worth " + money(worth / count) + ".")
                                        .value(money(worth)),
                                worth -> setting.save(Integer.toString(worth / count))));
    }

    private String money(int amount) {
        return operator.cabinet().till().currency().format(amount);
    }
}
