package tiltbox.app.operator.adjust;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import tiltbox.app.machine.Dated;
import tiltbox.app.machine.Errand;
import tiltbox.app.machine.Operator;
import tiltbox.app.operator.Bulletin;
import tiltbox.app.operator.Row;
import tiltbox.app.operator.Wheels;
import tiltbox.app.operator.Words;

/** The date and the time: day, month, year, hour and minute. */
final class ClockWheels extends Wheels {
    private static final String TITLE = "Date and time";
    private static final String HELP = "Dates label the books and the scores. Set the time zone first.";
    private static final int LAST_YEAR = 2099;
    private static final DateTimeFormatter FACES = DateTimeFormatter.ofPattern("MMM uuuu HH mm", Locale.US);

    private static final int LONGEST_MONTH = 31;

    /** On the first of its month: the day has a wheel of its own, which may stand past the month's end. */
    private LocalDateTime date;

    private int day;

    private ClockWheels(Operator operator) {
        super(operator, TITLE, 0);
        date = present().withDayOfMonth(1);
        day = present().getDayOfMonth();
    }

    static Row row(Operator operator) {
        return Row.of(TITLE, HELP)
                .value(Words.moment(operator.cabinet().date()))
                .opens(operator, ClockWheels::new);
    }

    private LocalDateTime present() {
        LocalDateTime now = operator.cabinet().date().truncatedTo(ChronoUnit.MINUTES);
        return inYear(now, now.getYear());
    }

    private static LocalDateTime inYear(LocalDateTime date, int year) {
        return date.withYear(Math.clamp(year, Dated.FIRST_YEAR, LAST_YEAR));
    }

    @Override
    protected List<String> build() {
        return List.of((day + " " + FACES.format(date)).split(" ", -1));
    }

    @Override
    protected Row read() {
        String words = objection().isEmpty()
                ? Words.day(date.toLocalDate().withDayOfMonth(day)) + ", " + date.toLocalTime()
                : "No such day";
        return Row.of(TITLE, HELP).value(words);
    }

    @Override
    protected void turn(int wheel, int by) {
        switch (wheel) {
            case 0 -> day = 1 + Math.floorMod(day - 1 + by, LONGEST_MONTH);
            case 1 -> date = date.withMonth(date.getMonth().plus(by).getValue());
            case 2 -> date = inYear(date, date.getYear() + by);
            case 3 -> date = date.withHour(Math.floorMod(date.getHour() + by, 24));
            default -> date = date.withMinute(Math.floorMod(date.getMinute() + by, 60));
        }
    }

    @Override
    protected String objection() {
        int days = date.toLocalDate().lengthOfMonth();
        return day > days ? "That month has " + days + " days" : "";
    }

    @Override
    protected void accept() {
        operator.back();
        Bulletin.errand(operator, TITLE, new Errand.SetClock(date.plusDays(day - 1)), _ -> operator.back());
    }

    @Override
    protected void startPressed() {
        date = present().withDayOfMonth(1);
        day = present().getDayOfMonth();
    }

    @Override
    public String startWords() {
        return "Undo";
    }
}
