package tiltbox.core.money;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import tiltbox.core.money.SpendingRule.Bought;
import tiltbox.core.money.SpendingRule.Tier;

/** The most credits that an amount buys with any mix of some tiers, for the least of the money. */
final class BestMixOfPrices implements SpendingRule {
    private final List<Tier> tiers;
    private final Tier keenest;

    /**
     * Among any {@code keenest.credits} other tiers, some add up to a multiple of its credits and can give way to it.
     * So a best mix needs fewer of them than that, and spends no more than this on them.
     */
    private final long mostOnOthers;

    /** The least money that buys at least as many credits as the index, worked out as far as has been needed. */
    private int[] cost = {0};

    BestMixOfPrices(List<Tier> tiers) {
        this.tiers = List.copyOf(tiers);
        Tier best = Collections.max(
                tiers, (a, b) -> Long.compare((long) a.credits() * b.money(), (long) b.credits() * a.money()));
        keenest = best;
        mostOnOthers = (best.credits() - 1L)
                * tiers.stream()
                        .filter(tier -> !tier.equals(best))
                        .mapToInt(Tier::money)
                        .max()
                        .orElse(0);
    }

    @Override
    public Bought with(long money) {
        int rest = shortened(money);
        int credits = 0;
        while (cost(credits + 1) <= rest) {
            credits++;
        }
        return new Bought((money - rest) / keenest.money() * keenest.credits() + credits, rest - cost(credits));
    }

    @Override
    public int shortened(long money) {
        return Math.toIntExact(money <= mostOnOthers ? money : mostOnOthers + (money - mostOnOthers) % keenest.money());
    }

    private int cost(int credits) {
        int known = cost.length;
        if (credits >= known) {
            cost = Arrays.copyOf(cost, 2 * credits);
            for (int wanted = known; wanted < cost.length; wanted++) {
                cost[wanted] = Integer.MAX_VALUE;
                for (Tier tier : tiers) {
                    cost[wanted] = Math.min(cost[wanted], tier.money() + cost[Math.max(0, wanted - tier.credits())]);
                }
            }
        }
        return cost[credits];
    }
}
