package tiltbox.ui.loop;

import tiltbox.hal.io.Fault;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.text.Text;
import tiltbox.ui.display.PiGpu;

/**
 * On a Pi, holds the first picture back until the GPU is there. If it does not come, the cabinet draws in software, which
 * is a fault of its own kind, since there is still a picture to play by.
 */
final class GpuWait {
    private static final long WAIT_MICROS = 10_000_000;
    private static final String SUBJECT = "gpu";

    private final PiGpu gpu;
    private final boolean fitted;
    private final RawInputs faults;
    private boolean absentAtOpening;
    private boolean faulty;

    GpuWait(PiGpu gpu, RawInputs faults) {
        this.gpu = gpu;
        this.faults = faults;
        fitted = gpu.isFitted();
    }

    /** Asked just before the monitor is opened, with the time since power-on. */
    boolean mayOpen(long micros) {
        absentAtOpening = fitted && !gpu.isUsable();
        return !absentAtOpening || micros >= WAIT_MICROS;
    }

    void opened(long micros, boolean inSoftware) {
        if (fitted && inSoftware != faulty) {
            faulty = inSoftware;
            faults.notice(
                    micros,
                    faulty
                            ? new Fault(Fault.Kind.GPU, SUBJECT, Text.of("device.no_gpu"))
                            : Fault.over(Fault.Kind.GPU, SUBJECT));
        }
    }

    /** Whether opening the monitor afresh would now find the GPU. */
    boolean hasCome() {
        return faulty && absentAtOpening && gpu.isUsable();
    }
}
