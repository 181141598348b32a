package tiltbox.setup.wiring;

import java.util.Locale;
import tiltbox.setup.config.PiHeader;
import tiltbox.setup.wiring.WiringHarness.Role;
import tiltbox.setup.wiring.WiringHarness.Wire;

/** The 40-pin header as SVG, to print and to lay beside the Pi. All its words are the program's own, so none is escaped. */
public final class HeaderDrawing {
    private static final int WIDTH = 760;
    private static final int MIDDLE = WIDTH / 2;
    private static final int TOP = 136;
    private static final int PITCH = 34;
    private static final int BOTTOM = TOP + PITCH * (PiHeader.POSITIONS / 2 - 1);
    private static final int NOTE_PITCH = 20;
    private static final String INK = "#1b1f24";
    private static final String FAINT = "#66707a";

    private final WiringHarness harness;
    private final StringBuilder svg = new StringBuilder();

    private HeaderDrawing(WiringHarness harness) {
        this.harness = harness;
    }

    public static String of(WiringHarness harness) {
        return new HeaderDrawing(harness).draw();
    }

    private String draw() {
        int height = BOTTOM + 100 + NOTE_PITCH * harness.notes().size();
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' font-family='Helvetica, Arial, sans-serif'>",
                WIDTH, height);
        add("<rect width='%d' height='%d' fill='#fff'/>", WIDTH, height);
        text(MIDDLE, 32, "middle", 22, INK, "The Raspberry Pi's header");
        text(
                MIDDLE,
                58,
                "middle",
                14,
                FAINT,
                "Seen from above, with the board's edge on the right. cabinet.toml takes the GPIO numbers.");
        text(MIDDLE, TOP - 38, "middle", 14, INK, "SD card end");
        add(
                "<rect x='%d' y='%d' width='84' height='%d' rx='6' fill='#e3e6ea'/>",
                MIDDLE - 42, TOP - 22, BOTTOM - TOP + 44);
        for (int position = 1; position <= PiHeader.POSITIONS; position++) {
            pin(position);
        }
        text(MIDDLE, BOTTOM + 38, "middle", 14, INK, "USB end");
        int y = BOTTOM + 70;
        text(
                MIDDLE,
                y,
                "middle",
                14,
                "#b3261e",
                "A GPIO takes 3.3 V at most. Every wire goes through the circuit named beside it.");
        for (String note : harness.notes()) {
            y += NOTE_PITCH;
            text(MIDDLE, y + 4, "middle", 13, INK, note);
        }
        return svg + "</svg>\n";
    }

    private void pin(int position) {
        int side = position % 2 == 1 ? -1 : 1;
        String outwards = side < 0 ? "end" : "start";
        int x = MIDDLE + side * 20;
        int y = TOP + (position - 1) / 2 * PITCH;
        String signal = WiringHarness.signalAt(position);
        Wire wire = harness.wireAt(position).orElse(null);
        String colour = wire != null
                ? colour(wire.role())
                : switch (signal) {
                    case "5 V" -> "#b3261e";
                    case "3.3 V" -> "#8a6d00";
                    case "ground" -> INK;
                    default -> "#fff";
                };
        boolean free = colour.equals("#fff");
        // Pin 1 is square, as its pad is on the underside of the board.
        add(
                "<rect x='%d' y='%d' width='28' height='28' rx='%d' fill='%s' stroke='%s'/>",
                x - 14, y - 14, position == 1 ? 2 : 14, colour, free ? FAINT : colour);
        text(x, y, "middle", 13, free ? FAINT : "#fff", String.valueOf(position));
        text(MIDDLE + side * 52, y, outwards, 14, free ? FAINT : colour, signal);
        if (wire != null) {
            int tag = MIDDLE + side * 180;
            add("<rect x='%d' y='%d' width='124' height='26' rx='5' fill='%s'/>", tag - 62, y - 13, colour);
            text(tag, y, "middle", 15, "#fff", wire.name());
            text(MIDDLE + side * 250, y, outwards, 13, FAINT, wire.circuit().drawing());
        } else if (PiHeader.reservedFor(PiHeader.gpioAt(position)).isPresent()) {
            text(MIDDLE + side * 180, y, "middle", 13, FAINT, "keep free");
        }
    }

    private static String colour(Role role) {
        return switch (role) {
            case INPUT -> "#0b62b0";
            case OUTPUT -> "#b8500a";
            case BUS -> "#6b3fb5";
        };
    }

    /** Centred on y. */
    private void text(int x, int y, String anchor, int size, String colour, String words) {
        add(
                "<text x='%d' y='%d' text-anchor='%s' font-size='%d' fill='%s'>%s</text>",
                x, y + (size + 1) / 3, anchor, size, colour, words);
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation is not among the product's libraries
    private void add(String element, Object... values) {
        svg.append(String.format(Locale.ROOT, element, values)).append('\n');
    }
}
