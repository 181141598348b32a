package tiltbox.hal.io;

/**
 * Something has gone wrong, or has come right again. The kind and the subject together identify it.
 *
 * @param subject which switch, slot or device
 * @param message the cause in an operator's words; empty when the fault is over
 */
@WireName("Fault")
public record Fault(Kind kind, String subject, String message) implements Notice {
    public static Fault over(Kind kind, String subject) {
        return new Fault(kind, subject, "");
    }

    public boolean active() {
        return !message.isEmpty();
    }

    /** Each kind of fault, with what an operator should check. Its lower-case name is the fault's code. */
    public enum Kind {
        SWITCH_STUCK("Check that the switch moves freely and that its wire is not shorted to ground."),
        SWITCH_UNSEEN("Work it in the switch test. If it stays open, check its wire and its ground."),
        CLOCK("Set the time zone, the date and the time under Adjustments, Cabinet."),
        GPIO("Check the chip and pins in cabinet.toml, and that no other program holds the lines."),
        SENSOR("Check the accelerometer's supply and its I2C cable."),
        COIN_STUCK("Clear the coin chute, and check the coin switch and its wire."),
        COIN_MECH("Check the coin acceptor, its supply and its cable."),
        STORE("Check that the data folder is on a writable disk with free space."),
        DISPLAY("Check that the monitor is on and its cable is seated."),
        GPU("Run tiltbox doctor, which says whether the v3d driver is missing or out of reach."),
        SOUND("Check the amplifier or the sound device."),
        LEAGUE("Ask the league's owner for a new key, and join again. The scores wait until then."),
        POWER("Check that the supply gives the Pi 5.1 V under load, through short, thick wires."),
        HEAT("Check that the vents are clear, and that the Pi has a heat sink or a fan that turns."),
        PAGE("Send the log with a bug report."),
        GAME("Send the saved replay with a bug report.");

        private final String advice;

        Kind(String advice) {
            this.advice = advice;
        }

        public String advice() {
            return advice;
        }
    }
}
