package tiltbox.core.menu;

import java.util.List;
import java.util.function.Function;
import tiltbox.core.books.OperatorLogs;
import tiltbox.core.machine.MenuMode;
import tiltbox.hal.text.Text;

/** A list made from the stored logs. */
public final class LogPage extends BooksPage<OperatorLogs> {
    private final Function<OperatorLogs, List<MenuRow>> rows;

    public LogPage(MenuMode menu, Text title, Function<OperatorLogs, List<MenuRow>> rows) {
        super(menu, title, new OperatorLogs.Wanted());
        this.rows = rows;
    }

    @Override
    protected List<MenuRow> rowsOf(OperatorLogs logs) {
        return rows.apply(logs);
    }

    @Override
    public void logsRead(OperatorLogs logs) {
        answered(logs);
    }
}
