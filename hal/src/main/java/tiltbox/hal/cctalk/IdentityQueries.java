package tiltbox.hal.cctalk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tiltbox.hal.conditioning.coin.MechIdentity;
import tiltbox.hal.text.Explanation;
import tiltbox.hal.text.Text;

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
            throw new IOException(Explanation.of("cctalk.other_device", category));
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
    static @Nullable Text selfCheck(CcTalkBus bus) throws IOException {
        List<Integer> reply = bus.once(CcTalkHeader.SELF_CHECK, CcTalkBus.ANY_LENGTH, SELF_CHECK_MILLIS);
        if (reply == null || reply.size() > 2) {
            return null;
        }
        int code = reply.getFirst();
        return switch (code) {
            case 0 -> Text.NONE;
            case 1, 2, 3, 4, 5, 6, 7, 8, 9, 18, 19, 20, 30, 33, 34 -> Text.of("cctalk.self_check." + code);
            default -> Text.of("cctalk.self_check.other", code);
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
