package tiltbox.core.menu.home;

import java.util.List;
import tiltbox.core.books.RestoreAs;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.SystemTask;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.MenuIcon;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MenuText;
import tiltbox.core.menu.MessagePage;
import tiltbox.core.menu.YesNoPage;

/** Backing up to a USB stick, restoring from one, and taking a restore back. */
record BackupPages(MenuMode menu) {
    private static final String RESTORE = "Restore";

    MenuRow backUp() {
        return MenuRow.of("Back up", "Copies the books, scores and adjustments to a USB stick.")
                .emblem(MenuIcon.USB)
                .note("Plug the stick in first.")
                .does(() ->
                        MessagePage.task(menu, "Back up", new SystemTask.BackUp(MenuText.fileName(menu.cabinet()))));
    }

    MenuRow restore() {
        return MenuRow.of(RESTORE, "Takes a backup from a USB stick, such as after a change of card.")
                .emblem(MenuIcon.USB)
                .note("Plug the stick in first.")
                .does(() -> MessagePage.task(
                        menu,
                        RESTORE,
                        new SystemTask.ListBackups(),
                        done -> menu.replace(ListPage.of(
                                menu,
                                RESTORE,
                                () -> done.found().stream().map(this::backup).toList()))));
    }

    MenuRow undo() {
        String help =
                "Takes out the takings and scores that the last restore brought in, and puts the adjustments back.";
        return MenuRow.of("Undo the last restore", help + " What the cabinet has taken since is kept.")
                .opens(
                        menu,
                        _ -> ask(
                                help + " Undo it, and restart?",
                                () -> MessagePage.task(menu, RESTORE, new SystemTask.UndoRestore())));
    }

    private MenuRow backup(String name) {
        String help = "Puts this backup's adjustments in place of the cabinet's, adds its scores, and restarts."
                + " The takings and credits here are kept.";
        return MenuRow.of(name, help)
                .emblem(MenuIcon.USB)
                .opens(menu, _ -> ask("Restore " + name + ", and restart?", () -> take(name, RestoreAs.UNSAID)));
    }

    private void take(String name, RestoreAs as) {
        MessagePage.task(menu, RESTORE, new SystemTask.Restore(name, as), done -> {
            if (!done.found().isEmpty()) {
                menu.replace(ListPage.of(
                        menu,
                        "Whose backup is it?",
                        () -> origins(name, done.words().toString())));
            }
        });
    }

    /** It opens on the answer that changes nothing. */
    private List<MenuRow> origins(String name, String description) {
        return List.of(
                MenuRow.of("Do not restore it", description + " Say what it is, or leave it.")
                        .emblem(MenuIcon.DOOR)
                        .harmlessly(menu::back),
                MenuRow.of(
                                "This cabinet's old card",
                                "That card was in this very cabinet. Its takings and scores are added"
                                        + " to these, and its adjustments replace them.")
                        .emblem(MenuIcon.COIN)
                        .opens(
                                menu,
                                _ -> ask(
                                        description + " Add them to this cabinet's?",
                                        () -> take(name, RestoreAs.OLD_CARD))),
                MenuRow.of(
                                "Another's: settings only",
                                "Copies its prices and rules. This cabinet keeps its takings, scores,"
                                        + " name, PIN, coin values and calibration.")
                        .emblem(MenuIcon.GEAR)
                        .opens(
                                menu,
                                _ -> ask(
                                        "Replace this cabinet's prices and rules with those in " + name + "?",
                                        () -> take(name, RestoreAs.SETTINGS_ONLY))));
    }

    private YesNoPage ask(String question, Runnable action) {
        String paused = menu.paused() == null ? "" : "The paused game is refunded. ";
        return new YesNoPage(menu, RESTORE, paused + question, action);
    }
}
