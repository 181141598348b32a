package tiltbox.core.money;

/** How an amount in minor units is written. The name is the ISO 4217 code. */
public enum Currency {
    USD("$", "", 2),
    EUR("€", "", 2),
    GBP("£", "", 2),
    CAD("$", "", 2),
    AUD("$", "", 2),
    NZD("$", "", 2),
    MXN("$", "", 2),
    BRL("R$", "", 2),
    CHF("", " Fr", 2),
    SEK("", " kr", 2),
    NOK("", " kr", 2),
    DKK("", " kr", 2),
    PLN("", " zł", 2),
    CZK("", " Kč", 2),
    ZAR("R", "", 2),
    INR("Rs ", "", 2),
    CNY("¥", "", 2),
    JPY("¥", "", 0),
    KRW("", " won", 0);

    private final String country = name().substring(0, 2);
    private final String before;
    private final String after;
    private final int decimals;

    Currency(String before, String after, int decimals) {
        this.before = before;
        this.after = after;
        this.decimals = decimals;
    }

    /** The two letters that begin the ccTalk names of its coins. The euro's are EU. */
    public String country() {
        return country;
    }

    public String format(long minorUnits) {
        // BigDecimal would do, but builds tables for 25 ms when it is first used, which is before the first frame.
        StringBuilder digits = new StringBuilder().append(Math.absExact(minorUnits));
        if (decimals > 0) {
            digits.insert(0, "0".repeat(Math.max(0, decimals + 1 - digits.length())));
            digits.insert(digits.length() - decimals, '.');
        }
        return before + (minorUnits < 0 ? "-" : "") + digits + after;
    }
}
