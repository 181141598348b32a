package tiltbox.app.operator.probes;

import java.util.ArrayList;
import java.util.List;
import tiltbox.app.events.Event;
import tiltbox.app.machine.Cabinet;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.Words;
import tiltbox.app.operator.readings.Readings;
import tiltbox.app.operator.readings.SwitchLog;
import tiltbox.hal.conditioning.coin.CoinWidths;
import tiltbox.hal.conditioning.coin.MechError;
import tiltbox.hal.conditioning.coin.MechIdentity;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Names;

/** The coin lines and the ccTalk acceptor. Coins dropped here are shown, and buy nothing. */
final class MechPage extends ListPage {
    private static final List<Input> SLOTS = List.of(Input.COIN1, Input.COIN2);

    private final Cabinet cabinet;
    private final Readings readings;
    private String lastSlot = "";
    private long lastValue;
    private long total;
    private long lastEdge;

    MechPage(Operator operator) {
        super(operator, "Coin mech");
        cabinet = operator.cabinet();
        readings = cabinet.readings();
    }

    @Override
    public void shown() {
        operator.testCoins();
        super.shown();
    }

    @Override
    public void event(Event event) {
        if (event.name().equals("coin-test") && event.fields().get("value") instanceof Number value) {
            lastSlot = String.valueOf(event.fields().get("slot"));
            lastValue = value.longValue();
            total += lastValue;
        }
        super.event(event);
    }

    @Override
    public void tick() {
        long edge = Math.max(
                readings.of(Input.COIN1).lastEdge(), readings.of(Input.COIN2).lastEdge());
        if (edge != lastEdge) {
            lastEdge = edge;
            refresh();
        }
        super.tick();
    }

    @Override
    protected List<Row> build() {
        Row dropped = Row.of("Test coins", "Drop each kind of coin. A test coin buys nothing, and is not takings.");
        List<Row> rows = new ArrayList<>(List.of(
                lastSlot.isEmpty()
                        ? dropped.value("Drop one")
                        : dropped.value(money(total))
                                .mark(Row.Mark.GOOD)
                                .note("Last: " + money(lastValue) + " from " + lastSlot)));
        rows.addAll(FaultRows.of(cabinet, Fault.Kind.COIN_MECH, Fault.Kind.COIN_STUCK));
        MechIdentity mech = readings.mech();
        SLOTS.stream()
                .filter(slot -> mech == null || cabinet.fitted().has(slot))
                .forEach(slot -> rows.add(line(slot)));
        if (mech == null) {
            rows.add(Row.of("ccTalk", "No ccTalk acceptor has answered since power-on.")
                    .value("None"));
        } else {
            acceptor(mech, rows);
        }
        return rows;
    }

    private Row line(Input slot) {
        SwitchLog log = readings.of(slot);
        CoinWidths widths = readings.widths(slot);
        Row row = Row.of(
                        "Last pulse on " + Names.of(slot),
                        "A pulse is money if it lasts from %d to %d ms. cabinet.toml sets that."
                                .formatted(widths.minMillis(), widths.maxMillis()))
                .note("Pulses since power-on: " + log.closures());
        if (log.closed() || log.closures() == 0) {
            return row.value(log.closed() ? "Closed" : "None");
        }
        long width = log.width(cabinet.micros());
        boolean fits = width >= 1000L * widths.minMillis() && width <= 1000L * widths.maxMillis();
        return row.value(Words.millis(width)).mark(fits ? Row.Mark.GOOD : Row.Mark.BAD);
    }

    private void acceptor(MechIdentity mech, List<Row> rows) {
        rows.add(Row.of("ccTalk", "The acceptor's maker and model, as it gives them.")
                .value(mech.maker() + " " + mech.product())
                .note("Serial " + mech.serial() + ", software " + mech.software()));
        List<Integer> events = readings.mechEvents();
        for (int age = 0; age < events.size(); age++) {
            int event = events.get(age);
            String label = age == 0 ? "Last event" : (age + 1) + " events ago";
            if (event > 255) {
                rows.add(Row.of(label, "It accepted this coin.")
                        .value(worth(
                                mech.coin(event >> 8, cabinet.till().currency().country())))
                        .mark(Row.Mark.GOOD));
            } else if (event > 0) {
                MechError error = MechError.of(event);
                rows.add(Row.of(label, "It reported: " + error.words() + ".")
                        .value("Error " + event)
                        .mark(error.concern() == MechError.Concern.ROUTINE ? Row.Mark.NONE : Row.Mark.BAD));
            }
        }
        for (int position = 1; position <= mech.coins().size(); position++) {
            MechIdentity.Coin coin = mech.coins().get(position - 1);
            if (!coin.id().matches("\\.*")) {
                rows.add(Row.of("Coin " + position, "A coin that the acceptor has been taught.")
                        .value(worth(coin))
                        .note("It calls it " + coin.id()));
            }
        }
    }

    private String worth(MechIdentity.Coin coin) {
        if (coin.spendsIn(cabinet.till().currency().country())) {
            return coin.token() ? "Token" : money(coin.value());
        }
        return coin.accepted() ? "Another currency" : "No known value";
    }

    private String money(long amount) {
        return cabinet.till().currency().format(amount);
    }
}
