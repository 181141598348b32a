package tiltbox.core.menu.home;

import java.util.ArrayList;
import java.util.List;
import tiltbox.core.books.OperatorLogs;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.menu.ListPage;
import tiltbox.core.menu.LogPage;
import tiltbox.core.menu.MenuIcon;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MenuText;
import tiltbox.core.menu.MessagePage;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.Fault;

/** What is wrong now and what has been, each with what to check. */
record FaultPages(MenuMode menu) {
    private List<Fault> active() {
        return menu.cabinet().faults().active();
    }

    MenuRow row() {
        boolean well = active().isEmpty();
        return MenuRow.of(
                        "Faults",
                        well
                                ? "Nothing is wrong now. The log shows what has been."
                                : MenuText.sentence(
                                        active().getFirst().message().toString()))
                .emblem(MenuIcon.WARNING)
                .value(well ? "None" : MenuText.counted(active().size(), "fault"))
                .mark(well ? MenuRow.Mark.GOOD : MenuRow.Mark.BAD)
                .opens(menu, _ -> ListPage.of(menu, "Faults", this::rows));
    }

    private List<MenuRow> rows() {
        List<MenuRow> rows = new ArrayList<>();
        for (Fault fault : active()) {
            rows.add(about(
                            EnumNames.of(fault.kind()),
                            fault.subject(),
                            fault.message().toString())
                    .mark(MenuRow.Mark.BAD));
        }
        if (rows.isEmpty()) {
            rows.add(MenuRow.of("No faults", "A dot after the credit count shows when there is one.")
                    .mark(MenuRow.Mark.GOOD));
        }
        rows.add(MenuRow.of("Fault log", "Faults by day, newest first. It outlasts a restart.")
                .opens(menu, _ -> new LogPage(menu, "Fault log", this::log)));
        return rows;
    }

    private List<MenuRow> log(OperatorLogs logs) {
        List<MenuRow> rows = new ArrayList<>();
        for (OperatorLogs.Trouble fault : logs.faults()) {
            String times = fault.times() > 1 ? " (" + fault.times() + " times that day)" : "";
            rows.add(about(fault.code(), fault.subject(), fault.message() + times)
                    .value(MenuText.moment(fault.at())));
        }
        return rows;
    }

    /** Choosing it shows the whole text, which a narrow screen may have cut short. */
    private MenuRow about(String code, String subject, String message) {
        Fault.Kind kind = EnumNames.find(Fault.Kind.class, code);
        String name = kind == Fault.Kind.GPIO ? "GPIO" : MenuText.plain(code);
        String label = name.equalsIgnoreCase(subject) ? name : name + ": " + subject;
        String advice = kind == null ? "" : kind.advice().toString();
        return MenuRow.of(label, MenuText.sentence(message))
                .note(advice)
                .opens(
                        menu,
                        _ -> new MessagePage(menu, label, MenuText.sentence(message) + " " + advice, MenuRow.Mark.BAD));
    }
}
