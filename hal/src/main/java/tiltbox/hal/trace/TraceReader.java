package tiltbox.hal.trace;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.EnumNames;
import tiltbox.hal.io.FittedParts;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Seat;
import tiltbox.hal.io.ShoveDirection;

/** Reads a trace line by line, in constant memory, and tells a listener of each line as it comes. */
public final class TraceReader {
    static final int LONGEST_LINE = 1 << 20;
    public static final double STRONGEST_SHOVE = 10;

    private static final double LATEST_MILLIS = 10_000_000_000.0; // 115 days
    private static final double MOST_ACCELERATION = 1000; // m/s²; no supported sensor reads past 160

    private final NoticeText notices;
    private final TraceListener listener;
    private long micros;
    private boolean ended;

    private TraceReader(NoticeText notices, TraceListener listener) {
        this.notices = notices;
        this.listener = listener;
    }

    /**
     * Reads to the {@code end} line or the last one, and then calls {@link TraceListener#end}.
     *
     * @param name what to call the trace in a {@link BadInputException}
     */
    public static void read(String name, Reader text, NoticeText notices, TraceListener listener) throws IOException {
        TraceReader reader = new TraceReader(notices, listener);
        LineReader lines = new LineReader(text, LONGEST_LINE);
        try {
            for (String line = lines.next(); line != null; line = reader.ended ? null : lines.next()) {
                reader.line(new LineTokens(line));
            }
        } catch (BadInputException e) {
            throw e.at(name + ", line " + lines.number());
        }
        listener.end(reader.micros);
    }

    private void line(LineTokens words) {
        if (!words.hasMore()) {
            return;
        }
        long time = Math.round(1000 * words.number("the time in milliseconds", 0, LATEST_MILLIS));
        if (time < micros) {
            throw new BadInputException(
                    "time goes backwards, from " + TraceWriter.millis(micros) + " to " + TraceWriter.millis(time));
        }
        micros = time;
        String verb = words.word("an input's name");
        switch (verb) {
            case "accel" -> accel(words);
            case "shove" -> shove(words);
            case "steer" -> steer(Seat.FIRST, words);
            case "p2_steer" -> steer(Seat.SECOND, words);
            case "fitted" -> fitted(words);
            case "notice" -> listener.notice(micros, notices.read(words.word("a notice's name"), words.rest()));
            case "shot" -> listener.shot(micros, file(words));
            case "report" -> {
                words.finish();
                listener.report(micros);
            }
            case "end" -> {
                words.finish();
                ended = true;
            }
            default -> contact(verb, words);
        }
    }

    private void contact(String name, LineTokens words) {
        Input input = EnumNames.find(Input.class, name);
        if (input == null) {
            throw new BadInputException("unknown word " + LineTokens.quoted(name) + "; after the time comes an input ("
                    + EnumNames.all(Input.class)
                    + ") or accel, shove, steer, p2_steer, shot, report, fitted, notice or end");
        }
        String state = words.word("close or open");
        if (!state.equals("close") && !state.equals("open")) {
            throw new BadInputException(name + " can close or open, not " + LineTokens.quoted(state));
        }
        words.finish();
        listener.contact(micros, input, state.equals("close"));
    }

    private void steer(Seat seat, LineTokens words) {
        int percent = (int) Math.round(words.number("the steering", -100, 100));
        words.finish();
        listener.steer(micros, seat, percent);
    }

    private void accel(LineTokens words) {
        double x = words.number("the x acceleration", -MOST_ACCELERATION, MOST_ACCELERATION);
        double y = words.number("the y acceleration", -MOST_ACCELERATION, MOST_ACCELERATION);
        double z = words.number("the z acceleration", -MOST_ACCELERATION, MOST_ACCELERATION);
        words.finish();
        listener.accel(micros, x, y, z);
    }

    private void shove(LineTokens words) {
        String name = words.word("a direction (" + EnumNames.all(ShoveDirection.class) + ")");
        ShoveDirection direction = EnumNames.find(ShoveDirection.class, name);
        if (direction == null) {
            throw new BadInputException(
                    "a shove goes " + EnumNames.all(ShoveDirection.class) + ", not " + LineTokens.quoted(name));
        }
        double strength = words.hasMore() ? words.number("a shove's strength", 0, STRONGEST_SHOVE) : 1;
        words.finish();
        listener.shove(micros, direction, strength);
    }

    private void fitted(LineTokens words) {
        if (micros != 0) {
            throw new BadInputException("fitted describes the cabinet at power-on, so its time must be 0");
        }
        Set<Input> switches = EnumSet.noneOf(Input.class);
        boolean accelerometer = false;
        do {
            String name = words.word("a fitted part, such as tilt or slam,");
            Input input = EnumNames.find(Input.class, name);
            if (input != null) {
                switches.add(input);
            } else if (name.equals("accel")) {
                accelerometer = true;
            } else {
                throw new BadInputException("a fitted part is accel or one of " + EnumNames.all(Input.class) + ", not "
                        + LineTokens.quoted(name));
            }
        } while (words.hasMore());
        boolean coinMech = switches.stream().anyMatch(Input::isCoin);
        listener.notice(
                micros, new FittedParts(switches, accelerometer, coinMech, FittedParts.DESKTOP.bobMillimetres()));
    }

    private static Path file(LineTokens words) {
        if (!words.hasMore()) {
            throw new BadInputException("shot needs the name of a PNG file to write");
        }
        try {
            return Path.of(words.rest().replaceFirst("\\s#.*", "").strip());
        } catch (InvalidPathException e) {
            throw new BadInputException("shot cannot use this file name: " + e.getReason());
        }
    }
}
