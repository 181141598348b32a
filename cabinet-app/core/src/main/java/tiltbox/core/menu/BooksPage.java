package tiltbox.core.menu;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tiltbox.core.books.Write;
import tiltbox.core.machine.MenuMode;
import tiltbox.hal.text.Text;

/** A list made from the store's answer to a request, which it sends whenever it is shown. */
public abstract class BooksPage<A> extends ListPage {
    private final Write request;
    private @Nullable A answer;

    protected BooksPage(MenuMode menu, Text title, Write request) {
        super(menu, title);
        this.request = request;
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

    protected final void answered(A latest) {
        answer = latest;
    }

    @Override
    protected final List<MenuRow> build() {
        return answer == null ? List.of(MenuRow.of("menu.reading")) : rowsOf(answer);
    }
}
