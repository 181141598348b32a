package tiltbox.hal.conditioning.coin;

import tiltbox.hal.io.Notice;

/** What the coin hardware says, apart from the edges of its switches. */
public sealed interface CoinNotice extends Notice permits CoinWidths, MechIdentity, MechPolled {}
