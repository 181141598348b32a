package tiltbox.hal.accelerometer;

/** The sensor thread's time. Tests supply their own, in which an hour passes in a moment. */
interface SensorTimer {
    long micros();

    void pause(long micros) throws InterruptedException;
}
