package tiltbox.core.menu.adjust;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tiltbox.core.machine.CabinetSounds;
import tiltbox.core.machine.MenuMode;
import tiltbox.core.machine.MenuPage;
import tiltbox.core.machine.SystemTask;
import tiltbox.core.menu.MenuRow;
import tiltbox.core.menu.MessagePage;
import tiltbox.core.menu.WheelsPage;
import tiltbox.core.menu.YesNoPage;
import tiltbox.core.settings.MenuPin;

/** The four digits of a PIN. Only the wheel in hand shows its digit, since players stand behind an operator. */
public abstract class PinWheels extends WheelsPage {
    private final int[] digits = new int[MenuPin.DIGITS];

    private PinWheels(MenuMode menu, String title) {
        super(menu, title, 0);
    }

    /** The page that stands before the menu while there is a PIN. */
    public static MenuPage lock(MenuMode menu, Supplier<MenuPage> inside) {
        return new Lock(menu, inside);
    }

    @Override
    protected final List<String> build() {
        int wheel = Math.clamp(cursor(), 0, MenuPin.DIGITS - 1);
        return IntStream.range(0, MenuPin.DIGITS)
                .mapToObj(i -> i == wheel ? Integer.toString(digits[i]) : "•")
                .toList();
    }

    @Override
    protected final void turn(int wheel, int by) {
        digits[wheel] = Math.floorMod(digits[wheel] + by, 10);
    }

    /** Gives the digits, and clears them for another try. */
    final String take() {
        String pin = Arrays.stream(digits).mapToObj(Integer::toString).collect(Collectors.joining());
        Arrays.fill(digits, 0);
        rewind();
        return pin;
    }

    /** A new PIN is entered twice. */
    static final class Choose extends PinWheels {
        private final AdjustmentEditor setting;
        private String first = "";
        private String words = "Choose a PIN";

        Choose(AdjustmentEditor setting) {
            super(setting.menu(), setting.adjustment().label().toString());
            this.setting = setting;
        }

        @Override
        protected MenuRow read() {
            return setting.explained(words);
        }

        @Override
        protected void accept() {
            String pin = take();
            if (pin.equals(first)) {
                setting.save(pin);
                menu.back();
            } else {
                words = first.isEmpty() ? "Enter it again" : "They differ. Choose a PIN";
                first = first.isEmpty() ? pin : "";
            }
        }

        @Override
        protected void startPressed() {
            setting.save(MenuPin.OFF);
            menu.back();
        }

        @Override
        public String startWords() {
            return "No PIN";
        }
    }

    private static final class Lock extends PinWheels {
        private static final String FORGOTTEN =
                "On any computer, put an empty file named " + SystemTask.FindPinFile.NAME
                        + " on a USB stick, and plug that into the cabinet. Turn the PIN off now? It is logged.";

        private final Supplier<MenuPage> inside;
        private boolean wrong;

        Lock(MenuMode menu, Supplier<MenuPage> inside) {
            super(menu, "PIN");
            this.inside = inside;
        }

        @Override
        protected MenuRow read() {
            return MenuRow.of("", "This menu has a PIN. Up and down set each digit.")
                    .value(wrong ? "Wrong PIN" : "Enter the PIN")
                    .mark(wrong ? MenuRow.Mark.BAD : MenuRow.Mark.NONE);
        }

        @Override
        protected void accept() {
            String pin = menu.cabinet().adjustments().get(MenuPin.ADJUSTMENT);
            wrong = !take().equals(pin) && !pin.equals(MenuPin.OFF);
            if (wrong) {
                menu.cabinet().speaker().play(CabinetSounds.REFUSE);
            } else {
                menu.replace(inside.get());
            }
        }

        @Override
        protected void startPressed() {
            menu.open(new YesNoPage(menu, "Forgotten PIN", FORGOTTEN, this::lift));
        }

        private void lift() {
            MessagePage.task(menu, "Forgotten PIN", new SystemTask.FindPinFile(), _ -> {
                menu.adjust(MenuPin.ADJUSTMENT, null);
                menu.back();
                menu.replace(inside.get());
            });
        }

        @Override
        public String startWords() {
            return "Forgot";
        }
    }
}
