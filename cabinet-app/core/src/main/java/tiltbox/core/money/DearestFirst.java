package tiltbox.core.money;

import java.util.List;
import tiltbox.core.money.SpendingRule.Bought;
import tiltbox.core.money.SpendingRule.Tier;

/** How money was spent before the till was mended, for recordings of that time. The tiers are cheapest first. */
record DearestFirst(List<Tier> tiers) implements SpendingRule {
    @Override
    public Bought with(long money) {
        long credits = 0;
        long left = money;
        for (Tier tier : tiers.reversed()) {
            credits += left / tier.money() * tier.credits();
            left %= tier.money();
        }
        return new Bought(credits, (int) left);
    }

    @Override
    public int shortened(long money) {
        return (int) (money % tiers.getLast().money());
    }
}
