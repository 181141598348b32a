package tiltbox.core.machine;

import tiltbox.hal.io.WireName;

/** The seed from which every game's own seed is drawn. */
@WireName("Seeded")
public record SeedChosen(long seed) implements ComputerNotice {}
