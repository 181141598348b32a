package tiltbox.core.money;

import java.util.List;
import java.util.stream.Stream;
import tiltbox.games.settings.Adjustment;

/** What an operator can change about money. */
public final class MoneyAdjustments {
    private static final int MOST = 100_000;
    public static final String UNIT = "minor units";

    public static final Adjustment<Currency> CURRENCY =
            Adjustment.choice("currency", "Currency", "How prices and takings are written.", Currency.USD);
    static final Adjustment<Boolean> FREE_PLAY =
            Adjustment.flag("price.free", "Free play", "Games cost nothing, and coins are locked out.", false);
    static final Adjustment<Integer> PRICE =
            Adjustment.whole("price.credit", "Credit price", "The money that buys one credit.", 25, 1, MOST, UNIT);
    static final Adjustment<Integer> COIN1 = Adjustment.whole(
            "coin1.value", "Coin 1 value", "What each pulse of the first slot is worth.", 25, 1, MOST, UNIT);
    static final Adjustment<Integer> COIN2 = Adjustment.whole(
            "coin2.value", "Coin 2 value", "What each pulse of the second slot is worth.", 25, 1, MOST, UNIT);
    static final Adjustment<Integer> TOKEN = Adjustment.whole(
            "token.value", "Token value", "What a token in a ccTalk acceptor is worth.", 25, 1, MOST, UNIT);
    static final Adjustment<Integer> LIMIT = Adjustment.whole(
            "credits.limit", "Credit limit", "Coins are locked out at this many credits.", 99, 1, 999, "credits");
    static final Adjustment<Integer> METER = Adjustment.whole(
            "meter.value", "Meter count", "The money that one count of the coin meter stands for.", 25, 1, MOST, UNIT);
    static final List<Bonus> BONUSES = List.of(Bonus.numbered(1), Bonus.numbered(2), Bonus.numbered(3));

    public static final List<Adjustment<?>> ALL = Stream.<Adjustment<?>>concat(
                    Stream.of(CURRENCY, FREE_PLAY, PRICE, COIN1, COIN2, TOKEN, LIMIT, METER),
                    BONUSES.stream().flatMap(bonus -> Stream.of(bonus.money(), bonus.credits())))
            .toList();

    private MoneyAdjustments() {}

    record Bonus(Adjustment<Integer> money, Adjustment<Integer> credits) {
        private static Bonus numbered(int n) {
            return new Bonus(
                    Adjustment.whole(
                            "bonus" + n + ".money",
                            "Bonus " + n + " money",
                            "This much, put in before a game starts, earns the bonus; 0 is off.",
                            0,
                            0,
                            MOST,
                            UNIT),
                    Adjustment.whole(
                            "bonus" + n + ".credits",
                            "Bonus " + n + " credits",
                            "All the credits that the bonus money buys.",
                            0,
                            0,
                            999,
                            "credits"));
        }
    }
}
