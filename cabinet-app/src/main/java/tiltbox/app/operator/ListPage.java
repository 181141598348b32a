package tiltbox.app.operator;

import java.util.List;
import java.util.function.Supplier;
import tiltbox.app.events.Event;
import tiltbox.app.machine.Chimes;
import tiltbox.app.machine.MenuPage;
import tiltbox.app.machine.Operator;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Notice;

/** A page of rows. They are built again after anything that could change them, and so never while it is drawn. */
public abstract class ListPage implements MenuPage {
    private static final List<Row> EMPTY = List.of(Row.of("Nothing yet", ""));

    protected final Operator operator;
    private final String title;
    private List<Row> rows = EMPTY;
    private final Emblem inherited;
    private int chosen;
    private boolean stale;

    protected ListPage(Operator operator, String title) {
        this.operator = operator;
        this.title = title;
        inherited = operator.page() instanceof ListPage opener ? opener.emblem() : Emblem.NONE;
    }

    public static ListPage of(Operator operator, String title, Supplier<List<Row>> rows) {
        return new ListPage(operator, title) {
            @Override
            protected List<Row> build() {
                return rows.get();
            }
        };
    }

    protected abstract List<Row> build();

    /** Has the rows built again within a millisecond. A notice, an event and an action each do this by themselves. */
    public final void refresh() {
        stale = true;
    }

    protected final void choose(int index) {
        chosen = Math.clamp(index, 0, rows.size() - 1);
    }

    private void rebuild() {
        stale = false;
        List<Row> built = build();
        rows = built.isEmpty() ? EMPTY : built;
        choose(chosen);
    }

    @Override
    public final String title() {
        return title;
    }

    @Override
    public void shown() {
        rebuild();
    }

    @Override
    public boolean changesOn(Input input) {
        return MenuPage.super.changesOn(input) && rows.get(chosen).changes();
    }

    @Override
    public void press(Input input) {
        switch (input) {
            case UP -> move(Math.floorMod(chosen - 1, rows.size()));
            case DOWN -> move((chosen + 1) % rows.size());
            case LEFT, FLIP_LEFT -> move(chosen - 8);
            case RIGHT, FLIP_RIGHT -> move(chosen + 8);
            case A, START -> {
                Runnable action = rows.get(chosen).action();
                if (action != null) {
                    refresh();
                    action.run();
                }
            }
            default -> {}
        }
    }

    private void move(int to) {
        choose(to);
        operator.cabinet().speaker().play(Chimes.MOVE);
    }

    @Override
    public void tick() {
        if (stale) {
            rebuild();
        }
    }

    @Override
    public void notice(Notice notice) {
        refresh();
    }

    @Override
    public void event(Event event) {
        refresh();
    }

    /** Never empty. */
    public final List<Row> rows() {
        return rows;
    }

    /** Of the chosen row. */
    public final Emblem emblem() {
        Emblem own = rows.get(chosen).emblem();
        return own == Emblem.NONE ? inherited : own;
    }

    public final int chosen() {
        return chosen;
    }
}
