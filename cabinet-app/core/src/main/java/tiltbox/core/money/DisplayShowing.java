package tiltbox.core.money;

import tiltbox.hal.io.WireName;

/**
 * Whether players can see the cabinet. While they cannot, coins are locked out, no credit is spent and a game waits. A
 * cabinet that is never told, such as one playing a trace, takes it that they can.
 */
@WireName("Showing")
public record DisplayShowing(boolean picture) implements MoneyNotice {}
