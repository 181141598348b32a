package tiltbox.core.money;

/** Everything that the books count. The lower-case name is the key in the store and in exports. */
public enum Audit {
    CASH("Cash", "All the money taken, by slot. It can never be cleared.", true),
    CASH_BY_DAY("Cash by day", "The same money, by the date on which it came in.", true),
    METERED("Cash counted on the meter", "Money for which the coin meter has been pulsed.", true),
    TEST_CASH("Dropped in the switch test", "Coins dropped in a test. They are in the box, but are not takings.", true),
    UNCERTAIN_CASH(
            "Cash from a backup",
            "Cash that was due when a restored backup was made. It may have been collected before the restore.",
            true),
    COINS("Coins and pulses", "Each pulse of a coin line, and each coin of a ccTalk acceptor.", false),
    CREDITS_BOUGHT("Credits bought", "Credits that money bought, bonuses included.", false),
    SERVICE_CREDITS("Service credits given", "Credits given with the service button.", false),
    CREDITS_PLAYED("Credits played", "Credits spent, by game and by how they were got.", false),
    REFUNDS("Credits refunded", "Credits given back, such as after a power cut.", false),
    PLAYS("Plays", "One for each player of each game.", false),
    ENDINGS("Games ended", "How the games ended.", false),
    PLAY_SECONDS("Seconds of play", "Time spent playing each game.", false),
    TIMES("Games by length in seconds", "How long games last, which helps to set the difficulty.", false),
    SCORES("Games by score", "How the best score of each game fell.", false),
    EVENTS("Events", "Tilt warnings, tilts and slams.", false),
    REFUSED_PULSES("Refused pulses", "Closures of a coin line that were not money, and why.", false),
    MECH_ERRORS("Coin acceptor errors", "What a ccTalk acceptor has reported.", false),
    MECH_GAPS("Gaps in the acceptor's record", "Times when the acceptor may have taken coins uncounted.", false),
    RESTORES("Books restored", "Times that the books were rebuilt, or a backup was restored or undone.", false),
    RESETS("Audits reset", "Times that the figures of play were cleared.", false);

    private final String label;
    private final String help;
    private final boolean money;

    Audit(String label, String help, boolean money) {
        this.help = help;
        this.label = label;
        this.money = money;
    }

    public String label() {
        return label;
    }

    public String help() {
        return help;
    }

    /** Whether it is an amount in minor units. */
    public boolean money() {
        return money;
    }
}
