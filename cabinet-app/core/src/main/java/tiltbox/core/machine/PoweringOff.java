package tiltbox.core.machine;

import tiltbox.hal.io.WireName;

/** The run is ending: coins are locked out and the last writes are sent. An open game stays open in the books. */
@WireName("PoweringOff")
public record PoweringOff() implements ComputerNotice {}
