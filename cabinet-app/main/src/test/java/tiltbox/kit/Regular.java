package tiltbox.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import tiltbox.core.machine.PlayMode;
import tiltbox.games.GameRun;
import tiltbox.games.Pilot;
import tiltbox.games.Rules;
import tiltbox.games.Signal;
import tiltbox.hal.io.Input;
import tiltbox.hal.io.Seat;

/** Someone who knows the games: each game's own pilot, standing at the cabinet and working its switches. */
public final class Regular {
    private static final Map<Signal, Input> SWITCHES = Map.of(
            Signal.LEFT, Input.LEFT,
            Signal.RIGHT, Input.RIGHT,
            Signal.DOWN, Input.DOWN,
            Signal.A, Input.A,
            Signal.FLIP_LEFT, Input.FLIP_LEFT,
            Signal.FLIP_RIGHT, Input.FLIP_RIGHT);

    private final TestCabinet cabinet;
    private final Set<Input> held = EnumSet.noneOf(Input.class);
    private GameRun<?> play;
    private Pilot pilot;
    private long step;

    public Regular(TestCabinet cabinet) {
        this.cabinet = cabinet;
    }

    /** Lets this much time pass, and plays whatever game is running. */
    public Regular play(int millis) {
        for (int i = 0; i < millis; i++) {
            if (cabinet.state().mode() instanceof PlayMode game && game.phase() == PlayMode.Phase.PLAY) {
                act(game);
            } else {
                letGo();
            }
            cabinet.advance(1);
        }
        return this;
    }

    /** Plays until it is so, and fails if it is not within the limit. */
    public Regular until(BooleanSupplier condition, int mostMillis) {
        for (int played = 0; !condition.getAsBoolean(); played++) {
            assertThat(played).as("milliseconds of play").isLessThan(mostMillis);
            play(1);
        }
        return this;
    }

    public void letGo() {
        held.forEach(cabinet::release);
        held.clear();
    }

    private void act(PlayMode game) {
        if (play != game.play()) {
            play = game.play();
            pilot = pilotOf(play);
            step = -1;
        }
        long now = game.playedMicros() * game.game().profile().stepsPerSecond() / 1_000_000;
        if (now != step) {
            step = now;
            pilot.act(this::set);
        }
    }

    private static <R extends Rules> Pilot pilotOf(GameRun<R> play) {
        return play.game().pilot(play.rules(), Seat.FIRST, play.setup().seed());
    }

    private void set(Signal signal, int value) {
        Input input = SWITCHES.get(signal);
        if (input != null && value != 0 && held.add(input)) {
            cabinet.hold(input);
        } else if (input != null && value == 0 && held.remove(input)) {
            cabinet.release(input);
        }
    }
}
