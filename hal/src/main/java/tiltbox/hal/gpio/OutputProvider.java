package tiltbox.hal.gpio;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalOutputBase;
import com.pi4j.io.gpio.digital.DigitalOutputConfig;
import com.pi4j.io.gpio.digital.DigitalOutputProviderBase;
import com.pi4j.io.gpio.digital.DigitalState;

/** Pi4J's digital outputs, on the character device. */
final class OutputProvider extends DigitalOutputProviderBase {
    private final GpioChip chip;

    OutputProvider(GpioChip chip) {
        super("tiltbox-digital-output", "GPIO character device outputs");
        this.chip = chip;
    }

    @Override
    public DigitalOutput create(DigitalOutputConfig config) {
        var output = new DrivenOutput(config);
        context.registry().add(output);
        return output;
    }

    private final class DrivenOutput extends DigitalOutputBase {
        private final GpioLine line;

        DrivenOutput(DigitalOutputConfig config) {
            super(OutputProvider.this, config);
            state = config.initialState();
            line = chip.output(config.bcm(), state.isHigh(), config.id());
        }

        @Override
        public DigitalState state() {
            return DigitalState.getState(line.isHigh());
        }

        /** The loop may repeat itself each turn; only a change reaches the kernel. */
        @Override
        public DigitalOutput state(DigitalState wanted) {
            if (wanted != state) {
                line.drive(wanted.isHigh());
                state = wanted;
            }
            return this;
        }

        @Override
        public DigitalOutput shutdownInternal(Context context) {
            line.close();
            return super.shutdownInternal(context);
        }
    }
}
