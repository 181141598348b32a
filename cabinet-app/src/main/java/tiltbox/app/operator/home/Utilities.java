package tiltbox.app.operator.home;

import java.util.List;
import tiltbox.app.books.Logs;
import tiltbox.app.books.Write;
import tiltbox.app.machine.Errand;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.Bulletin;
import tiltbox.app.operator.Emblem;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Question;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.adjust.AdjustmentPages;
import tiltbox.app.operator.adjust.WalkThrough;
import tiltbox.app.operator.probes.Probes;

/** Resets, backups and power. Whatever cannot be undone asks first. */
record Utilities(Operator operator, ScorePages scores) {
    Row row() {
        return Row.of("Utilities", "Resets, backup and restore, the first-boot steps, restart and shut down.")
                .emblem(Emblem.GEAR)
                .opens(operator, _ -> ListPage.of(operator, "Utilities", this::rows));
    }

    private List<Row> rows() {
        BackupPages backups = new BackupPages(operator);
        String refunded = operator.paused() == null ? "" : "The paused game is refunded. ";
        return List.of(
                Row.of("High scores", "Takes one entry off a board, or empties a game's boards.")
                        .emblem(Emblem.CUP)
                        .opens(operator, _ -> ListPage.of(operator, "High scores", scores::games)),
                asking(
                        "Reset audits",
                        "Clears the counts of plays, times, scores and tilts. Money, credits, free games, slams and refused"
                                + " coins stay.",
                        "Clear them?",
                        () -> operator.cabinet()
                                .till()
                                .resetAudits(Bulletin.whenStored(operator, "Reset audits", "The audits are cleared"))),
                asking(
                        "Reset adjustments",
                        "Puts prices, games, tilt, sound and the screen back to their defaults. The currency, coin values,"
                                + " calibration, time zone, name and PIN stay.",
                        "Reset them?",
                        () -> store(
                                "Reset adjustments",
                                new AdjustmentPages(operator).reset(),
                                "The adjustments are reset")),
                asking(
                        "Clear the fault log",
                        "Forgets past faults. One that is still there stays on the list.",
                        "Clear it?",
                        () -> store("Clear the fault log", List.of(new Logs.ClearFaults()), "The log is empty")),
                backups.backUp(),
                backups.restore(),
                Row.of("Set up this cabinet", "The first-boot steps: currency, coins, price, nudge and clock.")
                        .opens(operator, _ -> new WalkThrough(operator, Probes::calibration, operator::back)),
                asking(
                                "Restart",
                                refunded + "Restarts the computer. Credits are kept.",
                                "Restart now?",
                                () -> Bulletin.errand(operator, "Restart", new Errand.Restart()))
                        .emblem(Emblem.POWER),
                asking(
                                "Shut down",
                                refunded
                                        + "Stops the computer until its power is switched off and on. Credits are kept.",
                                "Shut down now?",
                                () -> Bulletin.errand(operator, "Shut down", new Errand.ShutDown()))
                        .emblem(Emblem.POWER),
                backups.undo());
    }

    private Row asking(String label, String help, String question, Runnable action) {
        return Row.of(label, help).opens(operator, _ -> new Question(operator, label, help + " " + question, action));
    }

    private void store(String title, List<? extends Write> writes, String done) {
        operator.write(writes, Bulletin.whenStored(operator, title, done));
    }
}
