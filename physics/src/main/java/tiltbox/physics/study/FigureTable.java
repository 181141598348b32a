package tiltbox.physics.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Rows of figures for people to read. */
public final class FigureTable {
    private final String title;
    private final List<String> headings;
    private final List<List<String>> rows = new ArrayList<>();

    public FigureTable(String title, String... headings) {
        this.title = title;
        this.headings = List.of(headings);
    }

    /** Adds one cell under each heading. Doubles are shown to four figures. */
    public FigureTable row(Object... cells) {
        if (cells.length != headings.size()) {
            throw new IllegalArgumentException(title + " has " + headings.size() + " columns, not " + cells.length);
        }
        rows.add(Arrays.stream(cells)
                .map(cell -> cell instanceof Double number ? StudyClaim.figure(number, "") : cell.toString())
                .toList());
        return this;
    }

    public String title() {
        return title;
    }

    public List<String> headings() {
        return headings;
    }

    public List<List<String>> rows() {
        return Collections.unmodifiableList(rows);
    }
}
