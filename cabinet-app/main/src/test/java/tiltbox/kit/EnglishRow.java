package tiltbox.kit;

import java.util.List;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuRow;

/** A row of the menu, as it reads in English. */
public record EnglishRow(String label, String value, String help, String note, MenuRow.Mark mark) {
    public static List<EnglishRow> of(ListPage page) {
        return page.rows().stream()
                .map(row -> new EnglishRow(
                        row.label().toString(),
                        row.value().toString(),
                        row.help().toString(),
                        row.note().toString(),
                        row.mark()))
                .toList();
    }
}
