package tiltbox.hal.cctalk;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import tiltbox.hal.conditioning.coin.MechBuffer;
import tiltbox.hal.conditioning.coin.MechIdentity;
import tiltbox.hal.conditioning.coin.MechPolled;
import tiltbox.hal.io.Notice;

/** Each end against frames worked out from the specification, so that they cannot agree on a shared mistake. */
class ExampleFramesTest {
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();
    private static final String ACK = "01 00 02 00 FD";
    private static final String POLL = "02 00 01 E5 18";
    private static final String CATEGORY = "01 0D 02 00 43 6F 69 6E 20 41 63 63 65 70 74 6F 72 16";
    private static final String QUARTER = "01 06 02 00 55 53 30 32 35 41 77";
    private static final String EMPTY = "01 0B 02 00 00 00 00 00 00 00 00 00 00 00 00 F2";
    private static final String THREE = "01 0B 02 00 03 00 02 02 01 01 01 00 00 00 00 E8";
    private static final String WRAPPED = "01 0B 02 00 01 02 01 01 01 00 01 01 01 01 01 E7";
    private static final CcTalkPort PORT = CcTalkPort.standard("test");

    private final SimulatedAcceptor acceptor = new SimulatedAcceptor(PORT, 7, Collections.nCopies(16, "US025A"));

    @Test
    void theSimulatorAnswersAsTheExamplesDo() {
        exchange("02 00 01 FE FF", ACK);
        exchange("02 00 01 F5 08", CATEGORY);
        exchange("02 01 01 B8 01 43", QUARTER);
        exchange("02 00 01 E8 15", "01 01 02 00 00 FC");
        exchange(POLL, EMPTY);
        exchange("02 02 01 E7 FF FF 16", ACK);
        exchange("02 01 01 E4 01 17", ACK);
        acceptor.insert(1, 0);
        acceptor.insert(2, 0);
        assertThat(acceptor.insert(1, 1001)).as("unpolled for a second").isFalse();
        exchange(POLL, THREE);
        for (int counter = 4; counter <= 253; counter++) {
            acceptor.insert(1, 0);
        }
        acceptor.error(1);
        acceptor.insert(1, 0);
        acceptor.insert(2, 0);
        exchange(POLL, WRAPPED);
        exchange("02 00 01 01 FC", ACK);
        exchange(POLL, EMPTY);
        assertThat(acceptor.insert(1, 0)).as("inhibited by the reset").isFalse();
    }

    @Test
    void theHostSendsTheExampleRequestsAndReadsTheExampleReplies() {
        Map<String, String> script = new HashMap<>(Map.of(
                "02 00 01 F5 08", CATEGORY,
                "02 01 01 B8 01 43", QUARTER,
                "02 02 01 E7 FF FF 16", ACK,
                "02 01 01 E4 01 17", ACK,
                "02 00 01 E8 15", "01 01 02 00 00 FC"));
        List<String> sent = new ArrayList<>();
        List<Notice> notices = new ArrayList<>();
        AcceptorPoller poller = new AcceptorPoller(scripted(script, sent), PORT, () -> 0, notices::add);
        for (String reply : List.of(EMPTY, THREE, WRAPPED)) {
            script.put(POLL, reply);
            poller.turn(true, "US");
        }
        assertThat(sent).containsAll(script.keySet());
        assertThat(((MechIdentity) notices.getFirst()).coin(1, "US").value()).isEqualTo(25);
        List<MechBuffer> buffers = notices.stream()
                .filter(MechPolled.class::isInstance)
                .map(notice -> ((MechPolled) notice).buffer())
                .toList();
        assertThat(buffers.get(1).since(buffers.get(0), MechPolled.Link.STEADY).events())
                .containsExactly(0x0101, 0x0201, 0x0002);
        MechBuffer at254 = new MechBuffer(7, 254, List.of(0x0001, 0x0101, 0x0101, 0x0101, 0x0101));
        assertThat(buffers.get(2).since(at254, MechPolled.Link.STEADY).events()).containsExactly(0x0101, 0x0201);
    }

    @Test
    void theCrcMatchesItsExample() {
        assertThat(HEX.formatHex(new CcTalkFrame(40, 1, CcTalkHeader.RESET, List.of()).encode(true)))
                .isEqualTo("28 00 46 01 3F");
    }

    @Test
    void coinNamesGiveTheirValues() {
        Map.of("EU200A", 200, "EU1K0A", 1000, "EU2K5A", 2500, "EU10KA", 10_000, "EUM10A", 100_000, "EU1M0A", 1_000_000)
                .forEach((id, value) ->
                        assertThat(CoinIds.coin(id).value()).as(id).isEqualTo(value));
        assertThat(CoinIds.coin("EU200").value()).as("a blank last letter").isEqualTo(200);
        for (String id : List.of("......", "", "EU2.5A", "EU.50A", "EU5m0A", "EU000A", "EU9G0A", "GB100A")) {
            assertThat(CoinIds.coin(id).spendsIn("EU")).as(id).isFalse();
        }
        assertThat(CoinIds.coin("TK000A").token()).isTrue();
        assertThat(CoinIds.coin("Token").token()).isTrue();
        assertThat(CoinIds.country(List.of("......", "TK001A", "GB100A", "EU100A")))
                .isEqualTo("GB");
    }

    @Property(seed = "1", tries = 300)
    void arbitraryBytesBreakNothingAndSilenceBringsTheParserBack(
            @ForAll @Size(max = 700) byte[] junk, @ForAll @Size(max = 255) byte[] data, @ForAll boolean crc) {
        FrameParser parser = new FrameParser(crc);
        for (int i = 0; i < junk.length; i++) {
            acceptor.hear(junk[i] & 0xff, 0);
            CcTalkFrame found = parser.feed(junk[i] & 0xff);
            if (found != null) {
                assertThat(Arrays.copyOf(junk, i + 1)).endsWith(found.encode(crc));
            }
        }
        parser.silence();
        CcTalkFrame frame = new CcTalkFrame(
                1,
                crc ? 0 : 2,
                0,
                IntStream.range(0, data.length).mapToObj(i -> data[i] & 0xff).toList());
        byte[] bytes = frame.encode(crc);
        assertThat(parse(parser, bytes)).containsExactly(frame);
        bytes[3 + junk.length % (bytes.length - 3)] ^= (byte) (1 << junk.length % 8);
        assertThat(parse(parser, bytes)).isEmpty();
    }

    private static List<CcTalkFrame> parse(FrameParser parser, byte[] bytes) {
        return IntStream.range(0, bytes.length)
                .mapToObj(i -> parser.feed(bytes[i] & 0xff))
                .filter(Objects::nonNull)
                .toList();
    }

    private void exchange(String request, String reply) {
        assertThat(answer(HEX.parseHex(request))).isEqualTo(request + " " + reply);
    }

    private String answer(byte[] request) {
        return IntStream.range(0, request.length)
                .mapToObj(i -> HEX.formatHex(acceptor.hear(request[i] & 0xff, 0)))
                .collect(Collectors.joining(" "));
    }

    /** Answers from the examples, and from the simulator where there is none. */
    private ByteLink scripted(Map<String, String> script, List<String> sent) {
        return new ByteLink() {
            private ByteBuffer heard = ByteBuffer.allocate(0);

            @Override
            public void send(byte[] bytes) {
                String request = HEX.formatHex(bytes);
                String simulated = answer(bytes);
                sent.add(request);
                heard = ByteBuffer.wrap(
                        HEX.parseHex(script.containsKey(request) ? request + " " + script.get(request) : simulated));
            }

            @Override
            public int read(int timeoutMillis) {
                return heard.hasRemaining() ? heard.get() & 0xff : -1;
            }
        };
    }
}
