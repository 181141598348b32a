package tiltbox.app.operator;

import java.util.function.Consumer;
import tiltbox.app.machine.Chimes;
import tiltbox.app.machine.Errand;
import tiltbox.app.machine.MenuPage;
import tiltbox.app.machine.Operator;
import tiltbox.hal.io.Input;

/** A few words that the operator should read: how something went, or that it is still going. */
public final class Bulletin implements MenuPage {
    private final Operator operator;
    private final String title;
    private String words;
    private Row.Mark mark;

    /** With no mark, the work is still going on. */
    public Bulletin(Operator operator, String title, String words, Row.Mark mark) {
        this.operator = operator;
        this.title = title;
        this.words = words;
        this.mark = mark;
    }

    /** Opens a page that waits for some work, and gives back what to call once it is stored. */
    public static Runnable whenStored(Operator operator, String title, String done) {
        Bulletin page = new Bulletin(operator, title, "Waiting for the disk.", Row.Mark.NONE);
        operator.open(page);
        return () -> page.say(done, true);
    }

    /** Runs an errand, and opens a page that says how it went. */
    public static void errand(Operator operator, String title, Errand errand) {
        errand(operator, title, errand, _ -> {});
    }

    /** The last argument is called if it went well and the operator is still looking. */
    public static void errand(Operator operator, String title, Errand errand, Consumer<Errand.Done> then) {
        Bulletin page = new Bulletin(operator, title, "Working. This can take a few seconds.", Row.Mark.NONE);
        operator.open(page);
        operator.run(errand, done -> {
            page.say(done.words(), done.ok());
            if (done.ok() && operator.page() == page) {
                then.accept(done);
            }
        });
    }

    private void say(String outcome, boolean well) {
        words = Words.sentence(outcome);
        mark = well ? Row.Mark.GOOD : Row.Mark.BAD;
        operator.cabinet().speaker().play(well ? Chimes.ACCEPT : Chimes.REFUSE);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public boolean changesOn(Input input) {
        return false;
    }

    @Override
    public void press(Input input) {
        if (mark != Row.Mark.NONE && (input == Input.A || input == Input.START)) {
            operator.back();
        }
    }

    public String words() {
        return words;
    }

    public Row.Mark mark() {
        return mark;
    }
}
