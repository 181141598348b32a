package tiltbox.hal.trace;

import tiltbox.hal.io.Notice;
import tiltbox.hal.io.WireName;

/**
 * The first notice of a recording. It says that the trace holds the store's every answer, so that none must come from
 * a real store.
 */
@WireName("Recorded")
public record RecordingHeader() implements Notice {}
