package tiltbox.core.money;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tiltbox.games.events.CountedEvent;
import tiltbox.hal.conditioning.coin.MechError;
import tiltbox.hal.io.EnumNames;
import tools.jackson.dataformat.csv.CsvMapper;

/** The audits written out: a table for people, and JSON and CSV, in minor units, for programs. */
public record AuditSheet(Audits audits, Currency currency) {
    private static final int DAYS_IN_TABLE = 31;

    public String table() {
        StringBuilder text = new StringBuilder();
        Purse purse = audits.purse();
        text.append("Credits: " + purse.total());
        text.append(purse.service() > 0 ? " (" + purse.service() + " service)" : "");
        text.append(purse.remainder() > 0 ? ", and " + currency.format(purse.remainder()) + " towards the next" : "");
        text.append("\nLast collection: "
                + (audits.collected().isEmpty() ? "never" : audits.collected().replace('T', ' ')) + "\n\n");
        row(text, "", "Since collection", "Lifetime");
        for (Audit audit : Audit.values()) {
            List<Audits.Line> lines = audits.of(audit).toList();
            if (lines.isEmpty() && audit != Audit.CASH) {
                continue;
            }
            if (audit == Audit.EVENTS) {
                text.append(audit.label() + "\n");
            } else {
                row(text, audit.label(), amount(audit, audits.period(audit)), amount(audit, audits.lifetime(audit)));
            }
            int hidden = audit == Audit.CASH_BY_DAY ? Math.max(0, lines.size() - DAYS_IN_TABLE) : 0;
            if (hidden > 0) {
                text.append("  (" + hidden + " earlier days are in --csv and --json)\n");
            }
            for (Audits.Line line : lines.subList(hidden, lines.size())) {
                if (!name(line).isEmpty()) {
                    row(text, "  " + name(line), amount(audit, line.period()), amount(audit, line.lifetime()));
                }
            }
        }
        return text.toString();
    }

    /** What a collection must say besides the takings, for the count of the cash box to make sense. */
    public List<String> boxNotes() {
        List<String> notes = new ArrayList<>();
        long tests = audits.period(Audit.TEST_CASH);
        if (tests != 0) {
            notes.add("The box also holds " + currency.format(tests) + " dropped in tests, unless it was taken back.");
        }
        audits.of(Audit.UNCERTAIN_CASH)
                .filter(line -> line.period() != 0)
                .forEach(line -> notes.add(currency.format(line.period()) + " of the takings is from a backup of "
                        + moment(line.subject()) + ", and may have been collected since."));
        return notes;
    }

    /** A date as the books hold it, to the minute. */
    public static String moment(String stored) {
        return stored.replace('T', ' ').replaceFirst(":\\d\\d$", "");
    }

    /** What the JSON holds. */
    public Map<String, Object> fields() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("currency", currency);
        fields.put("credits", audits.purse().total());
        fields.put("serviceCredits", audits.purse().service());
        fields.put("remainder", audits.purse().remainder());
        fields.put("cash", audits.lifetime(Audit.CASH));
        fields.put("cashSinceCollection", audits.period(Audit.CASH));
        fields.put("collected", audits.collected());
        fields.put("audits", audits.lines().stream().map(AuditSheet::fieldsOf).toList());
        return fields;
    }

    private static Map<String, Object> fieldsOf(Audits.Line line) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("audit", EnumNames.of(line.audit()));
        fields.put("subject", line.subject());
        fields.put("detail", line.detail());
        fields.put("sinceCollection", line.period());
        fields.put("lifetime", line.lifetime());
        return fields;
    }

    /** No cell holds anything that an operator or a player typed, so none can be a formula. */
    public String csv() {
        return new CsvMapper().writeValueAsString(rows());
    }

    /** What the CSV holds. */
    public List<List<Object>> rows() {
        List<List<Object>> rows = new ArrayList<>();
        rows.add(List.of("audit", "subject", "detail", "since_collection", "lifetime", "unit"));
        for (Audits.Line line : audits.lines()) {
            String unit = line.audit().money() ? currency + " minor units" : "";
            rows.add(List.of(
                    EnumNames.of(line.audit()), line.subject(), line.detail(), line.period(), line.lifetime(), unit));
        }
        return rows;
    }

    /** A line's subject and detail in an operator's words. */
    public static String name(Audits.Line line) {
        return switch (line.audit()) {
            case MECH_ERRORS ->
                MechError.of(Integer.parseInt(line.detail())).words().toString();
            case UNCERTAIN_CASH -> "of " + moment(line.subject());
            case TIMES, SCORES -> line.subject() + ", from " + line.detail();
            case EVENTS -> {
                CountedEvent tally = EnumNames.find(CountedEvent.class, line.subject());
                yield tally == null ? line.subject() : tally.label().toString();
            }
            default ->
                line.subject()
                        + (line.detail().isEmpty() ? "" : ", " + line.detail().replace('_', ' '));
        };
    }

    public String amount(Audit audit, long value) {
        return audit.money() ? currency.format(value) : Long.toString(value);
    }

    private static void row(StringBuilder text, String name, String period, String lifetime) {
        text.append(String.format(Locale.ROOT, "%-44s %16s %14s\n", name, period, lifetime));
    }
}
