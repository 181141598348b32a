package tiltbox.app.operator.home;

import java.util.List;
import tiltbox.app.books.RestoreAs;
import tiltbox.app.machine.Errand;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.Bulletin;
import tiltbox.app.operator.Emblem;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Question;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.Words;

/** Backing up to a USB stick, restoring from one, and taking a restore back. */
record BackupPages(Operator operator) {
    private static final String RESTORE = "Restore";

    Row backUp() {
        return Row.of("Back up", "Copies the books, scores and adjustments to a USB stick.")
                .emblem(Emblem.USB)
                .note("Plug the stick in first.")
                .does(() ->
                        Bulletin.errand(operator, "Back up", new Errand.BackUp(Words.fileName(operator.cabinet()))));
    }

    Row restore() {
        return Row.of(RESTORE, "Takes a backup from a USB stick, such as after a change of card.")
                .emblem(Emblem.USB)
                .note("Plug the stick in first.")
                .does(() -> Bulletin.errand(
                        operator,
                        RESTORE,
                        new Errand.ListBackups(),
                        done -> operator.replace(ListPage.of(
                                operator,
                                RESTORE,
                                () -> done.found().stream().map(this::backup).toList()))));
    }

    Row undo() {
        String help =
                "Takes out the takings and scores that the last restore brought in, and puts the adjustments back.";
        return Row.of("Undo the last restore", help + " What the cabinet has taken since is kept.")
                .opens(
                        operator,
                        _ -> ask(
                                help + " Undo it, and restart?",
                                () -> Bulletin.errand(operator, RESTORE, new Errand.UndoRestore())));
    }

    private Row backup(String name) {
        String help = "Puts this backup's adjustments in place of the cabinet's, adds its scores, and restarts."
                + " The takings and credits here are kept.";
        return Row.of(name, help)
                .emblem(Emblem.USB)
                .opens(operator, _ -> ask("Restore " + name + ", and restart?", () -> take(name, RestoreAs.UNSAID)));
    }

    private void take(String name, RestoreAs as) {
        Bulletin.errand(operator, RESTORE, new Errand.Restore(name, as), done -> {
            if (!done.found().isEmpty()) {
                operator.replace(ListPage.of(operator, "Whose backup is it?", () -> origins(name, done.words())));
            }
        });
    }

    /** It opens on the answer that changes nothing. */
    private List<Row> origins(String name, String description) {
        return List.of(
                Row.of("Do not restore it", description + " Say what it is, or leave it.")
                        .emblem(Emblem.DOOR)
                        .harmlessly(operator::back),
                Row.of(
                                "This cabinet's old card",
                                "That card was in this very cabinet. Its takings and scores are added"
                                        + " to these, and its adjustments replace them.")
                        .emblem(Emblem.COIN)
                        .opens(
                                operator,
                                _ -> ask(
                                        description + " Add them to this cabinet's?",
                                        () -> take(name, RestoreAs.OLD_CARD))),
                Row.of(
                                "Another's: settings only",
                                "Copies its prices and rules. This cabinet keeps its takings, scores,"
                                        + " name, PIN, coin values and calibration.")
                        .emblem(Emblem.GEAR)
                        .opens(
                                operator,
                                _ -> ask(
                                        "Replace this cabinet's prices and rules with those in " + name + "?",
                                        () -> take(name, RestoreAs.SETTINGS_ONLY))));
    }

    private Question ask(String question, Runnable action) {
        String paused = operator.paused() == null ? "" : "The paused game is refunded. ";
        return new Question(operator, RESTORE, paused + question, action);
    }
}
