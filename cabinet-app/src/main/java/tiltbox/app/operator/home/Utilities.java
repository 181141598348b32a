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
import tiltbox.app.operator.Words;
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
        String paused = operator.paused() == null ? "" : "The paused game ends as in a power cut. ";
        String refunded = operator.paused() == null ? "" : "The paused game is refunded. ";
        return List.of(
                Row.of("High scores", "Takes one entry off a board, or empties a game's boards.")
                        .emblem(Emblem.CUP)
                        .opens(operator, _ -> ListPage.of(operator, "High scores", scores::games)),
                asking(
                        "Reset audits",
                        "Clears the counts of plays, credits and events. Amounts of money and the ledger stay.",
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
                Row.of("Back up", "Copies the books, scores and adjustments to a USB stick.")
                        .emblem(Emblem.USB)
                        .note("Plug the stick in first.")
                        .does(() -> Bulletin.errand(
                                operator, "Back up", new Errand.BackUp(Words.fileName(operator.cabinet())))),
                Row.of("Restore", "Takes a backup from a USB stick, such as after a change of card.")
                        .emblem(Emblem.USB)
                        .note("Plug the stick in first.")
                        .does(() -> Bulletin.errand(
                                operator,
                                "Restore",
                                new Errand.ListBackups(),
                                done -> operator.replace(
                                        ListPage.of(operator, "Restore", () -> backups(done.found(), paused))))),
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
                        .emblem(Emblem.POWER));
    }

    private List<Row> backups(List<String> names, String paused) {
        String help = "Replaces the scores, adjustments and audits with this backup's, and restarts."
                + " No total goes down, and spent credits do not return.";
        return names.stream()
                .map(name -> Row.of(name, help)
                        .emblem(Emblem.USB)
                        .opens(
                                operator,
                                _ -> new Question(
                                        operator,
                                        "Restore",
                                        paused + "Replace the scores, adjustments and audits with those in " + name
                                                + "?",
                                        () -> Bulletin.errand(operator, "Restore", new Errand.Restore(name)))))
                .toList();
    }

    private Row asking(String label, String help, String question, Runnable action) {
        return Row.of(label, help).opens(operator, _ -> new Question(operator, label, help + " " + question, action));
    }

    private void store(String title, List<? extends Write> writes, String done) {
        operator.write(writes, Bulletin.whenStored(operator, title, done));
    }
}
