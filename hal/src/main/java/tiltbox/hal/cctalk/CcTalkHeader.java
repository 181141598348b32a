package tiltbox.hal.cctalk;

/** The ccTalk commands and replies that are used here. */
final class CcTalkHeader {
    static final int REPLY = 0;
    static final int RESET = 1;
    static final int NAK = 5;
    static final int COIN_ID = 184;
    static final int OPTION_FLAGS = 213;
    static final int GET_MASTER_INHIBIT = 227;
    static final int SET_MASTER_INHIBIT = 228;
    static final int READ_EVENTS = 229;
    static final int GET_INHIBITS = 230;
    static final int SET_INHIBITS = 231;
    static final int SELF_CHECK = 232;
    static final int SOFTWARE = 241;
    static final int SERIAL = 242;
    static final int PRODUCT = 244;
    static final int CATEGORY = 245;
    static final int MAKER = 246;
    static final int SIMPLE_POLL = 254;

    private CcTalkHeader() {}
}
