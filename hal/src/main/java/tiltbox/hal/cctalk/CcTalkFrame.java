package tiltbox.hal.cctalk;

import java.util.List;

/**
 * One ccTalk message.
 *
 * @param source lost on a bus that uses the CRC, whose low byte takes its place; it then reads as 0
 * @param data bytes, each 0 to 255
 */
record CcTalkFrame(int destination, int source, int header, List<Integer> data) {
    static final int HOST = 1;

    byte[] encode(boolean crc) {
        byte[] bytes = new byte[data.size() + 5];
        bytes[0] = (byte) destination;
        bytes[1] = (byte) data.size();
        bytes[2] = (byte) source;
        bytes[3] = (byte) header;
        for (int i = 0; i < data.size(); i++) {
            bytes[4 + i] = data.get(i).byteValue();
        }
        int last = bytes.length - 1;
        int check = 0;
        for (int i = 0; i < last; i++) {
            if (!crc) {
                check -= bytes[i];
            } else if (i != 2) {
                check = crcStep(check, bytes[i]);
            }
        }
        bytes[2] = (byte) (crc ? check : source);
        bytes[last] = (byte) (crc ? check >> 8 : check);
        return bytes;
    }

    private static int crcStep(int before, byte next) {
        int crc = before ^ (next << 8);
        for (int bit = 0; bit < 8; bit++) {
            crc = (crc & 0x8000) == 0 ? crc << 1 : (crc << 1) ^ 0x1021;
        }
        return crc & 0xffff;
    }
}
