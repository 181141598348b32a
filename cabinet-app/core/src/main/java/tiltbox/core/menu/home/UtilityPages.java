package tiltbox.core.menu.home;

import java.util.List;
import tiltbox.core.books.OperatorLogs;
import tiltbox.core.books.Write;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.SystemTask;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuIcon;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MessagePage;
import tiltbox.core.menu.YesNoPage;
import tiltbox.core.menu.adjust.AdjustmentPages;
import tiltbox.core.menu.adjust.SetUpWizard;
import tiltbox.core.menu.diagnosis.TestPages;

/** Resets, backups and power. Whatever cannot be undone asks first. */
record UtilityPages(MenuMode menu, ScorePages scores) {
    MenuRow row() {
        return MenuRow.of("Utilities", "Resets, backup and restore, the first-boot steps, restart and shut down.")
                .emblem(MenuIcon.GEAR)
                .opens(menu, _ -> ListPage.of(menu, "Utilities", this::rows));
    }

    private List<MenuRow> rows() {
        BackupPages backups = new BackupPages(menu);
        String refunded = menu.paused() == null ? "" : "The paused game is refunded. ";
        return List.of(
                MenuRow.of("High scores", "Takes one entry off a board, or empties a game's boards.")
                        .emblem(MenuIcon.CUP)
                        .opens(menu, _ -> ListPage.of(menu, "High scores", scores::games)),
                asking(
                        "Reset audits",
                        "Clears the counts of plays, times, scores and tilts. Money, credits, free games, slams and refused"
                                + " coins stay.",
                        "Clear them?",
                        () -> menu.cabinet()
                                .till()
                                .resetAudits(MessagePage.whenStored(menu, "Reset audits", "The audits are cleared"))),
                asking(
                        "Reset adjustments",
                        "Puts prices, games, tilt, sound and the screen back to their defaults. The currency, coin values,"
                                + " calibration, time zone, name and PIN stay.",
                        "Reset them?",
                        () -> store(
                                "Reset adjustments", new AdjustmentPages(menu).reset(), "The adjustments are reset")),
                asking(
                        "Clear the fault log",
                        "Forgets past faults. One that is still there stays on the list.",
                        "Clear it?",
                        () -> store(
                                "Clear the fault log", List.of(new OperatorLogs.ClearFaults()), "The log is empty")),
                backups.backUp(),
                backups.restore(),
                MenuRow.of("Set up this cabinet", "The first-boot steps: currency, coins, price, nudge and clock.")
                        .opens(menu, _ -> new SetUpWizard(menu, TestPages::calibration, menu::back)),
                asking(
                                "Restart",
                                refunded + "Restarts the computer. Credits are kept.",
                                "Restart now?",
                                () -> MessagePage.task(menu, "Restart", new SystemTask.Restart()))
                        .emblem(MenuIcon.POWER),
                asking(
                                "Shut down",
                                refunded
                                        + "Stops the computer until its power is switched off and on. Credits are kept.",
                                "Shut down now?",
                                () -> MessagePage.task(menu, "Shut down", new SystemTask.ShutDown()))
                        .emblem(MenuIcon.POWER),
                backups.undo());
    }

    private MenuRow asking(String label, String help, String question, Runnable action) {
        return MenuRow.of(label, help).opens(menu, _ -> new YesNoPage(menu, label, help + " " + question, action));
    }

    private void store(String title, List<? extends Write> writes, String done) {
        menu.write(writes, MessagePage.whenStored(menu, title, done));
    }
}
