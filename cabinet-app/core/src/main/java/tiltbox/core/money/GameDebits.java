package tiltbox.core.money;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import tiltbox.core.books.Write;
import tiltbox.core.books.WriteQueue;

/** The one game that can be open in the books, from its debit to its close or its refund. */
public final class GameDebits {
    private static final long[] SECONDS = {0, 15, 30, 45, 60, 90, 120, 180, 240, 300, 450, 600, 900};

    /** Ten bars to a decade suit both a pinball score and a sprint's milliseconds. */
    private static final long[] SCORE_STEPS = {10, 12, 15, 20, 25, 30, 40, 50, 60, 80};

    /** What one player paid. */
    public final class Payment {
        private OpenGameStake share;

        private Payment(OpenGameStake share) {
            this.share = share;
        }

        /** For a player whom the game could not take. It works after the game has closed too, and only once. */
        public void giveBack() {
            OpenGameStake back = take();
            if (back.total() == 0) {
                return;
            }
            List<Write> writes = new ArrayList<>(back.refund(account.posted(), "no_place"));
            if (payments.contains(this)) {
                writes.add(stake());
            }
            account.post(writes, () -> {});
        }

        private OpenGameStake take() {
            OpenGameStake taken = share;
            share = OpenGameStake.NONE;
            return taken;
        }
    }

    private final WriteQueue writeQueue;
    private final CreditAccount account;
    private final Lockout lockout;
    private final CoinSlots slots;

    /** By player. */
    private final List<Payment> payments = new ArrayList<>();

    private String game = "";

    /** How many players, from the first, have finished a first turn. */
    private int underWay;

    /** Whether credits have been staked since the stake was last reckoned up after a first turn. */
    private boolean newlyStaked;

    GameDebits(WriteQueue writeQueue, CreditAccount account, Lockout lockout, CoinSlots slots) {
        this.writeQueue = writeQueue;
        this.account = account;
        this.lockout = lockout;
        this.slots = slots;
    }

    /** Whether a player could start or join at this price in credits. Allocates nothing. */
    public boolean affordable(int price) {
        return account.isOpen()
                && lockout.outOfOrder().isEmpty()
                && !lockout.dark()
                && (lockout.freePlay() || account.posted().total() >= price);
    }

    /** Takes the price and records an open game. False, with nothing done, if it cannot be paid or one is open. */
    public boolean open(String game, int price, Runnable whenStored) {
        if (!payments.isEmpty() || !affordable(price)) {
            return false;
        }
        this.game = game;
        underWay = 0;
        newlyStaked = false;
        debit(LedgerEntry.Kind.START, price, _ -> whenStored.run());
        return true;
    }

    /** Takes a further player's price. False, with nothing done, if it cannot be paid or no game is open. */
    public boolean join(int price, Consumer<Payment> whenStored) {
        if (payments.isEmpty() || !affordable(price)) {
            return false;
        }
        debit(LedgerEntry.Kind.JOIN, price, whenStored);
        return true;
    }

    /**
     * This many players have finished a first ball, race, level or quarter, and a power cut no longer refunds them. Free
     * to call every step.
     */
    public void underWay(int players) {
        int before = underWay;
        underWay = Math.min(players, payments.size());
        if (underWay > 0 && newlyStaked) {
            newlyStaked = false;
            account.post(stake());
        } else if (underWay > before && paidBy(before, underWay).total() > 0) {
            writeQueue.writeAside(List.of(stake()));
        }
    }

    /** Closes the open game with no score. The players in this range never had a turn, and get their credits back. */
    public void forfeit(String reason, long millis, int fromPlayer, int toPlayer, Runnable whenStored) {
        OpenGameStake back = paidBy(fromPlayer, toPlayer);
        List<Write> refund = back.total() == 0 ? List.of() : back.refund(account.posted(), reason);
        close(0, reason, millis, refund, account.posted().plus(back.credits(), back.service()), whenStored);
    }

    /** Closes the open game, and stores {@code with} in the same transaction. */
    public void close(long score, String reason, long millis, List<? extends Write> with, Runnable whenStored) {
        close(score, reason, millis, with, account.posted(), whenStored);
    }

    private void close(
            long score, String reason, long millis, List<? extends Write> with, Purse purse, Runnable whenStored) {
        requireOpen();
        lockout.played(game, true);
        long seconds = (millis + 500) / 1000;
        List<Write> writes = new ArrayList<>(with);
        writes.add(LedgerEntry.of(
                LedgerEntry.Kind.END, game, 0, purse, purse, reason + ", score " + score + ", " + seconds + " s"));
        writes.add(new AuditCount(Audit.PLAY_SECONDS, game, "", seconds));
        writes.add(new AuditCount(Audit.TIMES, game, Long.toString(floor(SECONDS, seconds)), 1));
        writes.add(new AuditCount(Audit.SCORES, game, Long.toString(scoreBar(score)), 1));
        end(writes, reason, whenStored);
    }

    /** The open game has met a bug. Once every game keeps doing so, coins are refused. */
    public void gameFailed() {
        lockout.played(game, false);
    }

    /** Closes the open game and gives back all that was paid for it, however far it had got. */
    public void refund(String reason, Runnable whenStored) {
        requireOpen();
        OpenGameStake all = paidBy(0, payments.size());
        payments.forEach(Payment::take);
        end(new ArrayList<>(all.refund(account.posted(), reason)), reason, whenStored);
    }

    /** What a power cut would give back now. */
    private OpenGameStake stake() {
        return paidBy(underWay, payments.size());
    }

    private OpenGameStake paidBy(int fromPlayer, int toPlayer) {
        OpenGameStake sum = new OpenGameStake(game, 0, 0);
        for (int player = fromPlayer; player < toPlayer; player++) {
            OpenGameStake share = payments.get(player).share;
            sum = sum.plus(share.credits(), share.service());
        }
        return sum;
    }

    private void debit(LedgerEntry.Kind kind, int price, Consumer<Payment> whenStored) {
        slots.gamePaying();
        Purse before = account.posted();
        int due = lockout.freePlay() ? 0 : price;
        int service = Math.min(due, before.service());
        int credits = due - service;
        Purse after = new Purse(
                before.credits() - credits, before.service() - service, before.remainder(), before.remainder());
        Payment payment = new Payment(new OpenGameStake(game, credits, service));
        payments.add(payment);
        newlyStaked |= due > 0;
        account.post(
                List.of(
                        LedgerEntry.of(kind, game, 0, before, after, ""),
                        stake(),
                        new AuditCount(Audit.PLAYS, game, due == 0 ? "free" : credits == 0 ? "service" : "paid", 1),
                        new AuditCount(Audit.CREDITS_PLAYED, game, "paid", credits),
                        new AuditCount(Audit.CREDITS_PLAYED, game, "service", service)),
                () -> whenStored.accept(payment));
    }

    private void end(List<Write> writes, String reason, Runnable whenStored) {
        writes.add(new AuditCount(Audit.ENDINGS, game, reason, 1));
        writes.add(OpenGameStake.NONE);
        payments.clear();
        account.post(writes, whenStored);
    }

    private void requireOpen() {
        if (payments.isEmpty()) {
            throw new IllegalStateException("no game is open");
        }
    }

    private static long scoreBar(long score) {
        long scale = 1;
        while (score / scale >= 100) {
            scale *= 10;
        }
        return floor(SCORE_STEPS, score / scale) * scale;
    }

    private static long floor(long[] edges, long value) {
        return Arrays.stream(edges).filter(edge -> edge <= value).max().orElse(0);
    }
}
