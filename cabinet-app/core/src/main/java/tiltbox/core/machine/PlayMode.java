package tiltbox.core.machine;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tiltbox.core.money.GameDebits;
import tiltbox.games.Game;
import tiltbox.games.GameProfile;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.Outcome;
import tiltbox.games.Signal;
import tiltbox.games.events.Event;
import tiltbox.games.replay.ReplayRecorder;
import tiltbox.games.sound.Sound;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Seat;

/** A paid game, from its debit through its instruction card to its end. Its time passes only while it is ticked. */
public final class PlayMode extends Mode {
    public enum Phase {
        /** The debit is on its way to the disk. */
        PAYING,
        CARD,
        PLAY,
        /** The result is on its way to the disk. */
        CLOSING
    }

    public static final int CARD_MILLIS = 4500;

    private static final Map<Input, Signal> SIGNALS = new EnumMap<>(Map.of(
            Input.LEFT, Signal.LEFT,
            Input.RIGHT, Signal.RIGHT,
            Input.UP, Signal.UP,
            Input.DOWN, Signal.DOWN,
            Input.A, Signal.A,
            Input.B, Signal.B,
            Input.FLIP_LEFT, Signal.FLIP_LEFT,
            Input.FLIP_RIGHT, Signal.FLIP_RIGHT));

    private final Cabinet cabinet;
    private final Game<?> game;
    private final GameProfile profile;
    private final int price;
    private Phase phase = Phase.PAYING;
    private @Nullable GameRun<?> play;
    private @Nullable ReplayRecorder recording;

    /** The press that is skipping the card, which must not also burn fuel or spend the player's first go. */
    private @Nullable Input skipping;

    private int cardMillis;
    private long playedMicros;
    private int ringTouches;
    private int playersPaying = 1;
    private int joined;
    private boolean slammed;

    /** Whether it has stopped for want of a picture. */
    private boolean unseen;

    /** Begins paying for a game, or says no. */
    static void begin(Cabinet cabinet, Game<?> game) {
        PlayMode playing = new PlayMode(cabinet, game);
        if (cabinet.till().plays().open(game.profile().id(), playing.price, playing::paid)) {
            cabinet.enter(playing);
            cabinet.speaker().play(CabinetSounds.ACCEPT);
        } else {
            cabinet.speaker().play(CabinetSounds.REFUSE);
        }
    }

    private PlayMode(Cabinet cabinet, Game<?> game) {
        this.cabinet = cabinet;
        this.game = game;
        profile = game.profile();
        price = cabinet.offer().price(game);
    }

    private void paid() {
        phase = Phase.CARD;
        cabinet.speaker().play(game.tune());
        cabinet.announce(new Event("game-start").with("game", profile.id()));
        GameSetup setup = cabinet.setup(profile, cabinet.seeds.nextLong());
        try {
            play = new GameRun<>(game, setup, new PaidGameOutputs(cabinet));
            recording = new ReplayRecorder(play);
        } catch (RuntimeException bug) {
            failed(bug);
        }
        if (slammed) {
            slam();
        }
    }

    @Override
    public String name() {
        return "game";
    }

    /** What a game hears this contact as, on the contact's seat; null if it is no game's to hear. */
    static @Nullable Signal signalOf(Input input) {
        return SIGNALS.get(input.control());
    }

    @Override
    boolean hears(Seat seat) {
        return seat.index() < game.seats();
    }

    @Override
    void input(long micros, Input input, boolean closed) {
        if (closed && input == Input.START && invitesStart()) {
            if (cabinet.till().plays().join(price, this::join)) {
                playersPaying++;
            }
        } else if (phase == Phase.CARD) {
            if (closed && (input == Input.START || input == Input.A || input == Input.B)) {
                cardMillis = CARD_MILLIS;
                skipping = input;
            }
        } else if (phase == Phase.PLAY) {
            Signal signal = signalOf(input);
            if (signal != null) {
                tell(micros, input.seat(), signal, closed ? 1 : 0);
            }
            if (closed && stickShoves()) {
                cabinet.motion.stick().shove(input);
            }
        }
    }

    private boolean stickShoves() {
        return profile.shoved()
                && switch (cabinet.adjustments().get(MachineAdjustments.STICK_SHOVES)) {
                    case AUTO -> !cabinet.sensed();
                    case ALWAYS -> true;
                    case NEVER -> false;
                };
    }

    private void join(GameDebits.Payment payment) {
        if (phase == Phase.CLOSING) {
            payment.giveBack();
            return;
        }
        joined++;
        cabinet.upkeep.switches.joined();
        cabinet.speaker().play(CabinetSounds.ACCEPT);
        cabinet.announce(new Event("join").with("players", players()));
        tell(cabinet.micros(), Seat.FIRST, Signal.JOINED, joined);
    }

    void steer(long micros, Seat seat, int percent) {
        tell(micros, seat, Signal.STEER, percent);
    }

    void ringTouched(long micros) {
        if (phase == Phase.PLAY) {
            tell(micros, Seat.FIRST, Signal.RING, ++ringTouches);
        }
    }

    /** Passes on a signal from within the cabinet's present millisecond, at the same point of the game's. */
    private void tell(long micros, Seat seat, Signal signal, int value) {
        if (phase == Phase.PLAY && play != null && cabinet.mode() == this && !unseen && hears(seat)) {
            try {
                play.input(playedMicros + micros % Machine.TICK_MICROS, seat, signal, value);
            } catch (RuntimeException bug) {
                failed(bug);
            }
        }
    }

    @Override
    void tick() {
        if (cabinet.till().dark()) {
            unseen = true;
        } else if (unseen) {
            unseen = false;
            resume();
        } else if (phase == Phase.CARD && ++cardMillis >= CARD_MILLIS) {
            phase = Phase.PLAY;
            cabinet.speaker().play(Sound.HUSH);
            catchUp();
        } else if (phase == Phase.PLAY && play != null) {
            try {
                step(play);
            } catch (RuntimeException bug) {
                phase = Phase.PLAY; // a close that threw has reached no books
                failed(bug);
            }
        }
    }

    /** Goes on after the menu. The millisecond in which it stopped is run first, so that its time never goes back. */
    void resume() {
        tick();
        catchUp();
        Seat.ALL.forEach(seat -> steer(cabinet.micros(), seat, cabinet.switches.steering(seat)));
    }

    /** Tells the game how things stand, after a time in which it heard nothing. */
    private void catchUp() {
        tellContacts(Seat.FIRST);
        // Rules may pay no heed to the second seat until they know that it is taken.
        tell(cabinet.micros(), Seat.FIRST, Signal.JOINED, joined);
        tellContacts(Seat.SECOND);
        skipping = null;
    }

    private void tellContacts(Seat seat) {
        for (Input input : Input.ALL) {
            Signal signal = signalOf(input);
            if (signal != null && input.seat() == seat) {
                tell(cabinet.micros(), seat, signal, input != skipping && cabinet.switches.isClosed(input) ? 1 : 0);
            }
        }
    }

    private void step(GameRun<?> running) {
        long lastMoment = playedMicros + Machine.TICK_MICROS - 1;
        running.input(lastMoment, Signal.SENSOR, cabinet.sensed() ? 1 : 0);
        running.input(lastMoment, Signal.MOTION_X, cabinet.motion.x());
        running.input(lastMoment, Signal.MOTION_Y, cabinet.motion.y());
        running.input(lastMoment, Signal.MOTION_Z, cabinet.motion.z());
        playedMicros += Machine.TICK_MICROS;
        running.advanceTo(playedMicros);
        Outcome outcome = running.rules().outcome();
        if (outcome != null) {
            ending().finish(outcome);
        } else {
            cabinet.till().plays().underWay(running.rules().playersUnderWay());
        }
    }

    void slam() {
        slammed = true;
        if (isOpen()) {
            int begun = play == null ? 1 : play.rules().playersBegun();
            ending().forfeit("slam", cabinet.till().mended() ? Math.min(begun, players()) : players(), players());
        }
    }

    void viewFailed(String gameId) {
        if (isOpen() && profile.id().equals(gameId)) {
            refundForBug();
        }
    }

    /** The menu took the game from its player, who has not come back. No crash is kept, since there was none. */
    void giveUp() {
        if (isOpen()) {
            phase = Phase.CLOSING;
            new GameCloser(cabinet, game, play, null, playedMicros).refund("interrupted");
        }
    }

    private void failed(RuntimeException bug) {
        cabinet.survived(BugFault.in(game, bug), bug);
        if (isOpen()) {
            refundForBug();
        }
    }

    private void refundForBug() {
        cabinet.till().plays().gameFailed();
        ending().refund("fault");
    }

    private boolean isOpen() {
        return phase == Phase.CARD || phase == Phase.PLAY;
    }

    private GameCloser ending() {
        phase = Phase.CLOSING;
        return new GameCloser(cabinet, game, play, recording, playedMicros);
    }

    void report(Event report) {
        report.with("game", profile.id());
        if (play != null) {
            play.rules().report(report);
            report.with("hash", GameCloser.hashOf(play));
        }
    }

    @Override
    public boolean invitesStart() {
        return isOpen()
                && playersPaying < profile.mostPlayers()
                && play != null
                && (phase == Phase.CARD || play.rules().openToJoin())
                && cabinet.till().plays().affordable(price);
    }

    public Game<?> game() {
        return game;
    }

    public Phase phase() {
        return phase;
    }

    /** Null until it is paid for. */
    public @Nullable GameRun<?> play() {
        return play;
    }

    public int players() {
        return 1 + joined;
    }

    public int cardMillis() {
        return cardMillis;
    }

    public long playedMicros() {
        return playedMicros;
    }
}
