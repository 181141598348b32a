package tiltbox.hal.io;

/** What the cabinet is made of, and how it is wired. */
public sealed interface HardwareNotice extends Notice permits FittedParts, PinAssignment, SensorFound {}
