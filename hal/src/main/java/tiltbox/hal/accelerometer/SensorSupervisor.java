package tiltbox.hal.accelerometer;

import java.io.IOException;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tiltbox.hal.i2c.I2cBus;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.RawInputs;
import tiltbox.hal.text.Explanation;
import tiltbox.hal.text.Text;

/** Keeps an accelerometer running: finds it, starts it, and starts it again whenever it fails, with a fault meanwhile. */
final class SensorSupervisor {
    private static final Logger LOG = LoggerFactory.getLogger(SensorSupervisor.class);
    private static final String SUBJECT = "accelerometer";

    private static final long RETRY_MICROS = 1_000_000;

    /** A fault ends only after this long without trouble, so that a loose wire is one fault and not a stream of them. */
    private static final long PROBATION_MICROS = 2_000_000;

    private final I2cBus bus;
    private final SensorSetup setup;
    private final SensorTimer timer;
    private final RawInputs inputs;

    private Text fault = Text.NONE;
    private boolean worked;
    private int choice;

    SensorSupervisor(I2cBus bus, SensorSetup setup, SensorTimer timer, RawInputs inputs) {
        this.bus = bus;
        this.setup = setup;
        this.timer = timer;
        this.inputs = inputs;
    }

    static Fault fault(Text message) {
        return new Fault(Fault.Kind.SENSOR, SUBJECT, message);
    }

    /** Runs until the timer's pause is interrupted. */
    void run() {
        try {
            while (true) {
                worked = false;
                attempt();
                timer.pause(worked ? SampleFeed.LOOK_MICROS : RETRY_MICROS);
            }
        } catch (InterruptedException closed) {
            LOG.debug("Accelerometer closed");
        }
    }

    private void attempt() throws InterruptedException {
        List<SensorProbe.Candidate> candidates;
        try {
            candidates = SensorProbe.search(bus, setup);
        } catch (IOException e) {
            raise(e.getMessage() == null ? Text.of("sensor.no_bus") : Explanation.in(e));
            return;
        }
        SensorProbe.Candidate candidate = candidates.get(choice % candidates.size());
        try {
            candidate.chip().configure(timer);
            sample(candidate);
        } catch (SampleFeed.Trouble e) {
            raise(Explanation.in(e));
        } catch (IOException e) {
            LOG.debug("I2C transfer failed", e);
            raise(Text.of("sensor.silent", candidate.found().describe()));
        }
        // One that has never worked gives way to the next, if the bus has another.
        choice += worked ? 0 : 1;
    }

    /** Ends only by throwing. */
    private void sample(SensorProbe.Candidate candidate) throws IOException, InterruptedException {
        SampleFeed feed = new SampleFeed(candidate, setup.mounting(), timer, inputs);
        feed.restart();
        long troubleMicros = timer.micros();
        while (true) {
            long began = timer.micros();
            if (!feed.look()) {
                raise(Text.of("sensor.lost_samples", candidate.found().describe()));
                feed.restart();
            }
            if (feed.flowing() && !worked) {
                worked = true;
                LOG.info("Accelerometer: {}", candidate.found().describe());
                inputs.notice(began, candidate.found());
            }
            if (!feed.well()) {
                troubleMicros = began;
            } else if (!fault.isEmpty() && began - troubleMicros > PROBATION_MICROS) {
                fault = Text.NONE;
                inputs.notice(began, Fault.over(Fault.Kind.SENSOR, SUBJECT));
            }
            timer.pause(began + SampleFeed.LOOK_MICROS - timer.micros());
        }
    }

    private void raise(Text message) {
        if (!message.equals(fault)) {
            fault = message;
            LOG.warn("{}", message);
            inputs.notice(timer.micros(), fault(message));
        }
    }
}
