package tiltbox.hal.trace;

import java.math.BigDecimal;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Notice;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.io.Seat;
import tiltbox.hal.io.ShoveDirection;

/** Writes raw inputs as the lines that {@link TraceReader} reads back to the same bits. */
public final class TraceWriter implements RawInputs {
    private final StringBuilder text;

    public TraceWriter(StringBuilder text) {
        this.text = text;
    }

    static String millis(long micros) {
        return BigDecimal.valueOf(micros, 3).stripTrailingZeros().toPlainString();
    }

    private void line(long micros, String what) {
        text.append(millis(micros)).append(' ').append(what).append('\n');
    }

    @Override
    public void contact(long micros, Input input, boolean closed) {
        line(micros, EnumNames.of(input) + (closed ? " close" : " open"));
    }

    @Override
    public void accel(long micros, double x, double y, double z) {
        line(micros, "accel " + x + " " + y + " " + z);
    }

    @Override
    public void steer(long micros, Seat seat, int percent) {
        line(micros, (seat == Seat.FIRST ? "steer " : "p2_steer ") + percent);
    }

    @Override
    public void shove(long micros, ShoveDirection direction, double strength) {
        line(micros, "shove " + EnumNames.of(direction) + " " + strength);
    }

    @Override
    public void notice(long micros, Notice notice) {
        line(micros, "notice " + NoticeText.write(notice));
    }

    public void end(long micros) {
        line(micros, "end");
    }
}
