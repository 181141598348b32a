package tiltbox.hal.gpio;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputBase;
import com.pi4j.io.gpio.digital.DigitalInputConfig;
import com.pi4j.io.gpio.digital.DigitalInputProviderBase;
import com.pi4j.io.gpio.digital.DigitalState;

/** Pi4J's digital inputs, on the character device. */
final class InputProvider extends DigitalInputProviderBase {
    private final GpioChip chip;

    InputProvider(GpioChip chip) {
        super("tiltbox-digital-input", "GPIO character device inputs");
        this.chip = chip;
    }

    @Override
    public DigitalInput create(DigitalInputConfig config) {
        var input = new TimedInput(config);
        context.registry().add(input);
        return input;
    }

    /** Its edges are read from its line. Pi4J's listeners hear nothing: their events have no time and are garbage. */
    final class TimedInput extends DigitalInputBase {
        private final GpioLine line;

        private TimedInput(DigitalInputConfig config) {
            super(InputProvider.this, config);
            line = chip.input(config.bcm(), config.pull(), config.id());
        }

        GpioLine line() {
            return line;
        }

        @Override
        public DigitalState state() {
            return DigitalState.getState(line.isHigh());
        }

        @Override
        public DigitalInput shutdownInternal(Context context) {
            line.close();
            return super.shutdownInternal(context);
        }
    }
}
