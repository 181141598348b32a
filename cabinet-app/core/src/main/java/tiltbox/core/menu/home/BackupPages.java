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
import tiltbox.hal.text.Text;

/** Backing up to a USB stick, restoring from one, and taking a restore back. */
record BackupPages(MenuMode menu) {
    private static final Text RESTORE = Text.of("utilities.restore");

    MenuRow backUp() {
        return MenuRow.of("utilities.back_up")
                .icon(MenuIcon.USB)
                .note("menu.plug_in")
                .does(() -> MessagePage.task(
                        menu, Text.of("utilities.back_up"), new SystemTask.BackUp(MenuText.fileName(menu.cabinet()))));
    }

    MenuRow restore() {
        return MenuRow.of("utilities.restore")
                .icon(MenuIcon.USB)
                .note("menu.plug_in")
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
        Text title = Text.of("utilities.undo");
        Text what = Text.of("utilities.undo.what");
        return MenuRow.of("utilities.undo", what)
                .opens(
                        menu,
                        _ -> ask(
                                title,
                                Text.of("utilities.undo.question", what),
                                () -> MessagePage.task(menu, title, new SystemTask.UndoRestore())));
    }

    private MenuRow backup(String name) {
        return MenuRow.of(Text.plain(name), Text.of("utilities.backup.help"))
                .icon(MenuIcon.USB)
                .opens(menu, _ -> ask(Text.of("utilities.backup.question", name), () -> take(name, RestoreAs.UNSAID)));
    }

    private void take(String name, RestoreAs as) {
        MessagePage.task(menu, RESTORE, new SystemTask.Restore(name, as), done -> {
            if (!done.found().isEmpty()) {
                menu.replace(ListPage.of(menu, Text.of("utilities.origin"), () -> origins(name, done.words())));
            }
        });
    }

    /** It opens on the answer that changes nothing. */
    private List<MenuRow> origins(String name, Text description) {
        return List.of(
                MenuRow.of("utilities.origin.leave", description)
                        .icon(MenuIcon.DOOR)
                        .harmlessly(menu::back),
                MenuRow.of("utilities.origin.old_card")
                        .icon(MenuIcon.COIN)
                        .opens(
                                menu,
                                _ -> ask(
                                        Text.of("utilities.origin.old_card.question", description),
                                        () -> take(name, RestoreAs.OLD_CARD))),
                MenuRow.of("utilities.origin.settings")
                        .icon(MenuIcon.GEAR)
                        .opens(
                                menu,
                                _ -> ask(
                                        Text.of("utilities.origin.settings.question", name),
                                        () -> take(name, RestoreAs.SETTINGS_ONLY))));
    }

    private YesNoPage ask(Text question, Runnable action) {
        return ask(RESTORE, question, action);
    }

    private YesNoPage ask(Text title, Text question, Runnable action) {
        return new YesNoPage(menu, title, Text.sentences(MenuText.refundWarning(menu), question), action);
    }
}
