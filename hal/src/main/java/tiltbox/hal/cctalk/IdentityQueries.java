package tiltbox.hal.cctalk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.conditioning.coin.MechIdentity;

/** The questions that are put to an acceptor about itself. */
final class IdentityQueries {
    private static final int POSITIONS = 16;
    private static final int SELF_CHECK_MILLIS = 2000;

    private IdentityQueries() {}

    /** 0 if it does not say. */
    static long serial(CcTalkBus bus) throws IOException {
        long serial = 0;
        for (int part :
                bus.askSurelyIfAble(CcTalkHeader.SERIAL, CcTalkBus.ANY_LENGTH).reversed()) {
            serial = (serial << 8) | part;
        }
        return serial;
    }

    static MechIdentity identity(CcTalkBus bus) throws IOException {
        bus.forgetDevice();
        bus.ask(CcTalkHeader.SIMPLE_POLL, 0);
        String category = name(bus, CcTalkHeader.CATEGORY);
        if (!category.isEmpty() && !category.equalsIgnoreCase("Coin Acceptor")) {
            throw new IOException("the device calls itself '" + category + "', not a coin acceptor");
        }
        boolean packed =
                bus.askSurelyIfAble(CcTalkHeader.OPTION_FLAGS, 1).stream().anyMatch(flags -> (flags & 1) != 0);
        List<String> ids = new ArrayList<>();
        for (int position = 1; position <= POSITIONS; position++) {
            List<Integer> id = bus.probe(CcTalkHeader.COIN_ID, 6, position);
            if (id == null) {
                break; // some acceptors have fewer positions
            }
            ids.add(text(bus.confirm(id, CcTalkHeader.COIN_ID, 6, position)));
        }
        return new MechIdentity(
                name(bus, CcTalkHeader.MAKER),
                name(bus, CcTalkHeader.PRODUCT),
                name(bus, CcTalkHeader.SOFTWARE),
                serial(bus),
                CoinIds.country(ids),
                ids.stream().map(CoinIds::coin).toList(),
                packed);
    }

    private static String name(CcTalkBus bus, int header) throws IOException {
        return text(bus.askSurelyIfAble(header, CcTalkBus.ANY_LENGTH));
    }

    /** What the acceptor finds wrong with itself; empty if nothing, and null if it does not say. */
    static @Nullable String selfCheck(CcTalkBus bus) throws IOException {
        List<Integer> reply = bus.once(CcTalkHeader.SELF_CHECK, CcTalkBus.ANY_LENGTH, SELF_CHECK_MILLIS);
        if (reply == null || reply.size() > 2) {
            return null;
        }
        return switch (reply.getFirst()) {
            case 0 -> "";
            case 1 -> "its EEPROM is corrupt";
            case 2 -> "a coil has failed";
            case 3 -> "the credit sensor has failed";
            case 4 -> "the piezo sensor has failed";
            case 5 -> "the reflective sensor has failed";
            case 6 -> "the diameter sensor has failed";
            case 7 -> "the wake-up sensor has failed";
            case 8 -> "a sorter sensor has failed";
            case 9 -> "its NVRAM is corrupt";
            case 18 -> "the reject sensor has failed";
            case 19 -> "the coin return has failed";
            case 20 -> "the string guard has failed";
            case 30 -> "its ROM is corrupt";
            case 33 -> "its supply voltage is out of range";
            case 34 -> "its temperature is out of range";
            default -> "fault " + reply.getFirst() + ", see its manual";
        };
    }

    /** What a device sends ends up on the screen and in logs, so only printable ASCII is kept. */
    private static String text(List<Integer> bytes) {
        return bytes.stream()
                .map(each -> each >= ' ' && each <= '~' ? Character.toString(each) : " ")
                .collect(Collectors.joining())
                .strip();
    }
}
