package tiltbox.core.money;

import tiltbox.core.books.Write;
import tiltbox.hal.conditioning.coin.MechBuffer;

/** The ccTalk reading that the books have accounted for. It is stored with the coins that it brought. */
public record StoredMechReading(MechBuffer buffer) implements Write {}
