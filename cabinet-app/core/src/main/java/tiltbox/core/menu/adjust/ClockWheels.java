package tiltbox.core.menu.adjust;

import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import tiltbox.core.machine.DateChanged;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.SystemTask;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MenuText;
import tiltbox.core.menu.MessagePage;
import tiltbox.core.menu.WheelsPage;
import tiltbox.hal.text.Text;

/** The date and the time: day, month, year, hour and minute. */
final class ClockWheels extends WheelsPage {
    private static final MenuRow ABOUT = MenuRow.of("adjust.clock");
    private static final int LAST_YEAR = 2099;

    private static final int LONGEST_MONTH = 31;

    /** On the first of its month: the day has a wheel of its own, which may stand past the month's end. */
    private LocalDateTime date;

    private int day;

    private ClockWheels(MenuMode menu) {
        super(menu, ABOUT.label(), 0);
        date = present().withDayOfMonth(1);
        day = present().getDayOfMonth();
    }

    static MenuRow row(MenuMode menu) {
        return ABOUT.value(MenuText.moment(menu.cabinet().date())).opens(menu, ClockWheels::new);
    }

    private LocalDateTime present() {
        LocalDateTime now = menu.cabinet().date().truncatedTo(ChronoUnit.MINUTES);
        return inYear(now, now.getYear());
    }

    private static LocalDateTime inYear(LocalDateTime date, int year) {
        return date.withYear(Math.clamp(year, DateChanged.FIRST_YEAR, LAST_YEAR));
    }

    @Override
    protected List<Text> build() {
        return List.of(
                Text.plain(day),
                MenuText.shortMonth(date.getMonth()),
                Text.plain(date.getYear()),
                twoDigits(date.getHour()),
                twoDigits(date.getMinute()));
    }

    private static Text twoDigits(int number) {
        return Text.plain(String.format(Locale.ROOT, "%02d", number));
    }

    @Override
    protected MenuRow read() {
        Text words = objection().isEmpty()
                ? Text.of(
                        "calendar.day_and_time",
                        MenuText.day(date.toLocalDate().withDayOfMonth(day)),
                        date.toLocalTime())
                : Text.of("adjust.clock.no_such_day");
        return ABOUT.value(words);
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
    protected Text objection() {
        int days = date.toLocalDate().lengthOfMonth();
        return day > days ? Text.of("adjust.clock.month_length", days) : Text.NONE;
    }

    @Override
    protected void accept() {
        menu.back();
        MessagePage.task(menu, ABOUT.label(), new SystemTask.SetClock(date.plusDays(day - 1)), _ -> menu.back());
    }

    @Override
    protected void startPressed() {
        date = present().withDayOfMonth(1);
        day = present().getDayOfMonth();
    }

    @Override
    public String startKey() {
        return "adjust.clock.start";
    }
}
