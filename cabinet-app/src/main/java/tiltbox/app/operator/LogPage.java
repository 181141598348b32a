package tiltbox.app.operator;

import java.util.List;
import java.util.function.Function;
import tiltbox.app.books.Logs;
import tiltbox.app.machine.Operator;

/** A list made from the stored logs. */
public final class LogPage extends BooksPage<Logs> {
    private final Function<Logs, List<Row>> rows;

    public LogPage(Operator operator, String title, Function<Logs, List<Row>> rows) {
        super(operator, title, new Logs.Wanted(), Logs.class);
        this.rows = rows;
    }

    @Override
    protected List<Row> rowsOf(Logs logs) {
        return rows.apply(logs);
    }
}
