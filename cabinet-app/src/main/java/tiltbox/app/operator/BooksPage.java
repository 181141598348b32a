package tiltbox.app.operator;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.app.books.Write;
import tiltbox.app.machine.Operator;
import tiltbox.hal.io.Notice;

/** A list made from the store's answer to a request, which it sends whenever it is shown. */
public abstract class BooksPage<A extends Notice> extends ListPage {
    private final Write request;
    private final Class<A> kind;
    private @Nullable A answer;

    protected BooksPage(Operator operator, String title, Write request, Class<A> kind) {
        super(operator, title);
        this.request = request;
        this.kind = kind;
    }

    protected abstract List<Row> rowsOf(A latest);

    /** The last answer stays on screen until the next comes. */
    protected final void ask() {
        operator.write(List.of(request), () -> {});
    }

    @Override
    public final void shown() {
        super.shown();
        ask();
    }

    @Override
    public final void notice(Notice notice) {
        if (kind.isInstance(notice)) {
            answer = kind.cast(notice);
            refresh();
        }
    }

    @Override
    protected final List<Row> build() {
        return answer == null
                ? List.of(Row.of("Reading the books", "If this stays, look under Faults."))
                : rowsOf(answer);
    }
}
