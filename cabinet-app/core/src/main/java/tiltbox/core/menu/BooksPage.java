package tiltbox.core.menu;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.core.books.Write;
import tiltbox.core.machine.MenuMode;
import tiltbox.hal.io.Notice;
import tiltbox.hal.text.Text;

/** A list made from the store's answer to a request, which it sends whenever it is shown. */
public abstract class BooksPage<A extends Notice> extends ListPage {
    private final Write request;
    private final Class<A> kind;
    private @Nullable A answer;

    protected BooksPage(MenuMode menu, Text title, Write request, Class<A> kind) {
        super(menu, title);
        this.request = request;
        this.kind = kind;
    }

    protected abstract List<MenuRow> rowsOf(A latest);

    /** The last answer stays on screen until the next comes. */
    protected final void ask() {
        menu.write(List.of(request), () -> {});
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
    protected final List<MenuRow> build() {
        return answer == null ? List.of(MenuRow.of("menu.reading")) : rowsOf(answer);
    }
}
