package tiltbox.app.operator.adjust;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tiltbox.app.events.Event;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.Words;
import tiltbox.app.settings.Range;
import tiltbox.hal.conditioning.coin.MechIdentity;
import tiltbox.hal.io.Fitted;
import tiltbox.hal.io.Input;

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
        operator.testCoins();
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
        }
        super.shown(); // a coin may have come by a slot that had no row
        if (slot >= 0) {
            choose(slots().indexOf(slot));
        }
    }

    /** Those that are wired or have taken a coin. A keyboard has a key for each. */
    private List<Integer> slots() {
        Fitted fitted = operator.cabinet().fitted();
        return IntStream.range(0, SLOTS.size())
                .filter(slot -> !operator.cabinet().menuMended()
                        || !fitted.coinMech()
                        || fitted.has(slot == 0 ? Input.COIN1 : Input.COIN2)
                        || pulses[slot] > 0)
                .boxed()
                .toList();
    }

    @Override
    protected List<Row> build() {
        List<Row> rows = new ArrayList<>();
        for (int slot : slots()) {
            rows.add(slot("Slot " + (slot + 1), Setting.named(operator, SLOTS.get(slot) + ".value"), pulses[slot]));
        }
        MechIdentity mech = operator.cabinet().readings().mech();
        boolean asks = operator.cabinet().menuMended();
        if (acceptorCoin > 0 || (asks && (mech != null || rows.isEmpty()))) {
            Row acceptor = Row.of("Coin acceptor", "It knows what its own coins are worth. Test coins buy no credit.");
            rows.add(
                    acceptorCoin > 0
                            ? acceptor.value(money(acceptorCoin)).mark(Row.Mark.GOOD)
                            : acceptor.value(mech == null ? "No answer" : "Drop a coin"));
        }
        if (asks && mech != null && (mech.packed() || mech.coins().stream().anyMatch(MechIdentity.Coin::token))) {
            rows.add(Setting.named(operator, "token.value").row());
        }
        rows.add(Row.of("Done", "Every coin that you dropped was counted at its right value.")
                .harmlessly(operator::back));
        return rows;
    }

    private Row slot(String name, Setting setting, int count) {
        int each = Integer.parseInt(setting.text());
        if (count == 0) {
            return Row.of(
                            name,
                            "Drop each kind of coin that this slot takes. Test coins buy no credit and earn nothing.")
                    .value("Drop a coin")
                    .note("A pulse is worth " + money(each));
        }
        String made = "That coin made " + Words.counted(count, "pulse");
        return Row.of(name, made + ". If this is not what it is worth, choose this line and put it right.")
                .value(money(each * count))
                .note("A pulse is worth " + money(each))
                .mark(Row.Mark.GOOD)
                .opens(operator, _ -> worth(setting, count, made));
    }

    private NumberWheels worth(Setting setting, int count, String made) {
        int most = ((Range.Whole) setting.adjustment().range()).max();
        int present = Math.min(Integer.parseInt(setting.text()), most / count) * count;
        IntFunction<Row> reading = worth -> Row.of(
                        "", made + (worth % count == 0 ? ", so each is worth " + money(worth / count) + "." : "."))
                .value(money(worth));
        return new NumberWheels(
                operator,
                "The coin's worth",
                new NumberWheels.Scale(count, most, present),
                present,
                reading,
                worth -> setting.save(Integer.toString(worth / count))) {
            @Override
            protected String objection() {
                return value() % count == 0 ? super.objection() : "It must divide by " + count;
            }

            // A coin dropped now would otherwise be sold at the value that is being put right.
            @Override
            public void tick() {
                if (operator.cabinet().menuMended()) {
                    operator.testCoins();
                }
            }
        };
    }

    private String money(int amount) {
        return operator.cabinet().till().currency().format(amount);
    }
}
