package tiltbox.app.operator.adjust;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import tiltbox.app.machine.Cabinet;
import tiltbox.app.machine.MachineAdjustments;
import tiltbox.app.machine.MenuPage;
import tiltbox.app.machine.Operator;
import tiltbox.app.money.MoneyAdjustments;
import tiltbox.app.operator.Emblem;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Row;
import tiltbox.hal.io.Output;

/** A new cabinet's first steps, in order. Coming back from one ticks it and moves on to the next. */
public final class WalkThrough extends ListPage {
    private final Function<Operator, MenuPage> calibration;
    private final Runnable finished;
    private final Set<Integer> visited = new HashSet<>();
    private int inHand = -1;

    public WalkThrough(Operator operator, Function<Operator, MenuPage> calibration, Runnable finished) {
        super(operator, "Set up this cabinet");
        this.calibration = calibration;
        this.finished = finished;
    }

    @Override
    public void shown() {
        super.shown();
        choose(inHand + 1);
    }

    @Override
    protected List<Row> build() {
        Cabinet cabinet = operator.cabinet();
        Setting currency = new Setting(operator, MoneyAdjustments.CURRENCY);
        List<Row> steps = new ArrayList<>();
        // A desktop's keys stand for coins.
        boolean takesMoney = cabinet.fitted().coinMech() || cabinet.fitted().keyboard();
        if (takesMoney || !cabinet.menuMended()) {
            steps.add(currency.row().emblem(Emblem.COIN));
            steps.add(Row.of("Drop each coin", "Shows what each coin counts as, and lets you put it right.")
                    .emblem(Emblem.COIN)
                    .opens(operator, CoinDrop::new));
            steps.add(Row.of("Price", "What a credit costs, with any bonus for more money.")
                    .emblem(Emblem.COIN)
                    .value(cabinet.till().prices().getFirst())
                    .opens(operator, _ -> new AdjustmentPages(operator).page(Group.PRICING)));
        } else {
            steps.add(Setting.named(operator, "price.free")
                    .row()
                    .emblem(Emblem.COIN)
                    .note("No coin slot is wired."));
        }
        if (cabinet.fitted().accelerometer() || operator.motion().sensor().live()) {
            steps.add(Row.of("Calibrate the nudge", "A few modest pushes teach it how its sensor is mounted.")
                    .emblem(Emblem.BOB)
                    .opens(operator, calibration));
        }
        steps.add(new Setting(operator, MachineAdjustments.ZONE).row().emblem(Emblem.CLOCK));
        steps.add(ClockWheels.row(operator).emblem(Emblem.CLOCK));

        if (cabinet.menuMended()
                && takesMoney
                && cabinet.readings().wiring().outputs().containsKey(Output.METER)) {
            steps.add(Setting.named(operator, "meter.value").row().emblem(Emblem.COIN));
        }
        if (cabinet.menuMended()) {
            steps.add(new Setting(operator, MachineAdjustments.NAME).row());
        }
        List<Row> rows = new ArrayList<>();
        steps.forEach(step -> rows.add(numbered(step, rows.size())));
        rows.add(Row.of("Finish", "Whatever you skipped keeps its default. These steps stay under Utilities.")
                .emblem(Emblem.DOOR)
                .does(() -> {
                    // Any stored adjustment shows that the cabinet has been set up, even one at its default.
                    operator.adjust(MoneyAdjustments.CURRENCY, currency.text());
                    finished.run();
                }));
        return rows;
    }

    private Row numbered(Row step, int index) {
        Row.Mark mark = visited.contains(index) ? Row.Mark.GOOD : Row.Mark.NONE;
        return step.label((index + 1) + ". " + step.label()).mark(mark).harmlessly(() -> {
            visited.add(index);
            inHand = index;
            Objects.requireNonNull(step.action()).run();
        });
    }
}
