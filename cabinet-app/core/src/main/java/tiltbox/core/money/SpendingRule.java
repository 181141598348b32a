package tiltbox.core.money;

/** A way to spend money on some tiers of prices. */
interface SpendingRule {
    record Tier(int money, int credits) {}

    record Bought(long credits, int remainder) {}

    Bought with(long money);

    /** A bounded amount that has the same remainder, and to which more money adds the same credits. */
    int shortened(long money);
}
