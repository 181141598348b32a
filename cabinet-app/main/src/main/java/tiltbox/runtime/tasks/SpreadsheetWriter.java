package tiltbox.runtime.tasks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.dataformat.csv.CsvMapper;

/** A CSV file that a spreadsheet opens as it was meant: accents intact, and no text taken for a formula. */
final class SpreadsheetWriter implements AutoCloseable {
    /** Where a cell could begin, which is after a semicolon too in countries that write a decimal comma. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[-=+@])");

    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    private final SequenceWriter csv;

    SpreadsheetWriter(Path file) throws IOException {
        Writer out = Files.newBufferedWriter(file);
        out.write('\uFEFF'); // without it, Excel reads UTF-8 as the local code page
        csv = CsvMapper.shared()
                .writer()
                .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .writeValues(out);
    }

    void row(List<?> cells) {
        csv.write(cells.stream().map(cell -> text(String.valueOf(cell))).toList());
    }

    private static String text(String cell) {
        // Nearly every cell of a long ledger is plain, and is spared the patterns.
        boolean plain = cell.isEmpty() || (Character.isLetterOrDigit(cell.charAt(0)) && cell.indexOf(';') < 0);
        return plain || NUMBER.matcher(cell).matches()
                ? cell
                : FORMULA.matcher(cell).replaceAll("$1'");
    }

    @Override
    public void close() {
        csv.close();
    }
}
