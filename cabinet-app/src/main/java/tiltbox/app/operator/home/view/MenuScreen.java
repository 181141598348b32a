package tiltbox.app.operator.home.view;

import tiltbox.app.display.Align;
import tiltbox.app.display.Canvas;
import tiltbox.app.display.Line;
import tiltbox.app.look.Paint;
import tiltbox.app.look.Theme;
import tiltbox.app.machine.MenuPage;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.Bulletin;
import tiltbox.app.operator.ListPage;
import tiltbox.app.operator.Question;
import tiltbox.app.operator.Wheels;
import tiltbox.app.operator.books.BarChart;
import tiltbox.app.operator.books.Receipt;
import tiltbox.app.operator.league.LeagueCode;
import tiltbox.app.operator.league.view.LeagueCodeView;
import tiltbox.app.operator.probes.Instrument;
import tiltbox.app.operator.probes.view.ProbeScreen;
import tiltbox.app.operator.view.Dialogue;
import tiltbox.app.operator.view.Frame;
import tiltbox.app.operator.view.ListView;
import tiltbox.app.operator.view.WheelView;

/** Draws the page on top of the menu. */
public final class MenuScreen {
    private MenuScreen() {}

    public static void draw(Canvas canvas, Operator operator) {
        MenuPage page = operator.page();
        if (page == null) {
            resuming(canvas, operator);
            return;
        }
        Frame.draw(canvas, operator, page);
        switch (page) {
            case Question question -> Dialogue.draw(canvas, operator, question);
            case Bulletin bulletin -> Dialogue.draw(canvas, operator, bulletin);
            case Wheels wheels -> WheelView.draw(canvas, operator, wheels);
            case BarChart chart -> ChartView.draw(canvas, operator, chart);
            case Receipt receipt -> ReceiptView.draw(canvas, operator, receipt);
            case Instrument instrument -> ProbeScreen.draw(canvas, operator, instrument);
            case LeagueCode code -> LeagueCodeView.draw(canvas, operator, code);
            case ListPage list -> ListView.draw(canvas, operator, list);
            default -> throw new IllegalStateException("nothing draws " + page.getClass());
        }
    }

    /** Over the paused game. The count stands at the top, since the player needs to see where the ball is. */
    private static void resuming(Canvas canvas, Operator operator) {
        double middle = canvas.width() / 2;
        boolean waiting = operator.awaitsPlayer();
        double top = waiting ? 400 : 14;
        double height = waiting ? 180 : 84;
        Paint.block(canvas, middle - 225, top + 5, 450, height - 10, Theme.NIGHT);
        Theme.panel(canvas, middle - 230, top, 460, height, Theme.GOLD);
        if (waiting) {
            canvas.text("GAME PAUSED", middle, top + 52, 44, Align.CENTRE, Theme.TEXT);
            canvas.text("PRESS START", middle, top + 122, 56, Align.CENTRE, Theme.GOLD);
        } else {
            Line count = canvas.line().add("PLAY IN ").add(operator.secondsToResume());
            canvas.text(count, middle, top + 42, 56, Align.CENTRE, Theme.GOLD);
        }
    }
}
