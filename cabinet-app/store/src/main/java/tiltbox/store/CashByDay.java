package tiltbox.store;

import java.sql.SQLException;
import tiltbox.core.money.Audit;
import tiltbox.hal.io.EnumNames;
import tiltbox.store.sqlite.Sql;

/** Makes the cash by day add up to the cash again, after a restore has changed either. */
final class CashByDay {
    private static final String AUDIT = EnumNames.of(Audit.CASH_BY_DAY);
    private static final String UNKNOWN = "unknown";

    /** What is due is the latest money, so it is given to the latest days. */
    private static final String DUE_ON_THE_LATEST = """
            UPDATE audits SET period = max(0, min(lifetime, ?3 - later)) FROM (
                SELECT subject AS day, sum(lifetime) OVER (ORDER BY subject DESC) - lifetime AS later
                FROM audits WHERE audit = ?1 AND subject != ?2)
            WHERE audit = ?1 AND subject = day""";

    private CashByDay() {}

    /** Cash whose ledger lines are lost goes under the day {@code unknown}. */
    static void reconcile(Sql sql) throws SQLException {
        long missing = Ledger.lifetime(sql, Audit.CASH) - Ledger.lifetime(sql, Audit.CASH_BY_DAY);
        Ledger.add(sql, AUDIT, UNKNOWN, "", missing, missing);
        long due = due(sql, Audit.CASH);
        sql.update(
                "UPDATE audits SET period = max(0, min(period, lifetime, ?)) WHERE audit = ? AND subject = ?",
                due,
                AUDIT,
                UNKNOWN);
        if (due(sql, Audit.CASH_BY_DAY) != due
                || sql.number("SELECT count(*) FROM audits WHERE audit = ? AND period > lifetime", AUDIT) > 0) {
            long undated = sql.number("SELECT period FROM audits WHERE audit = ? AND subject = ?", AUDIT, UNKNOWN);
            sql.update(DUE_ON_THE_LATEST, AUDIT, UNKNOWN, due - undated);
            Ledger.add(sql, AUDIT, UNKNOWN, "", 0, due - due(sql, Audit.CASH_BY_DAY));
        }
    }

    private static long due(Sql sql, Audit audit) throws SQLException {
        return sql.number("SELECT sum(period) FROM audits WHERE audit = ?", EnumNames.of(audit));
    }
}
