package tiltbox.core.machine;

import java.util.List;
import tiltbox.core.settings.MenuPin;
import tiltbox.core.tilt.CabinetMotion;
import tiltbox.core.tilt.RingFit;
import tiltbox.games.settings.Adjustment;
import tiltbox.games.settings.ValueRange;

/** What an operator can change that belongs to no one game and is not money. */
public final class MachineAdjustments {
    enum StickShoves {
        /** While no accelerometer is answering. */
        AUTO,
        ALWAYS,
        NEVER
    }

    enum Slam {
        END_GAME,
        ALARM
    }

    static final Adjustment<Slam> SLAM = Adjustment.choice(
            "tilt.slam",
            "What a slam does",
            "It ends the game, or only sounds the alarm. Credits stay.",
            Slam.END_GAME);
    public static final Adjustment<String> NAME =
            Adjustment.text("cabinet.name", "Name", "Tells this cabinet's exports and backups from another's.", 20);
    public static final Adjustment<String> ZONE = new Adjustment<>(
            "clock.zone",
            "Time zone",
            "Where the cabinet stands. Summer time follows by itself.",
            new ValueRange.Zone(),
            ValueRange.Zone.SYSTEM);
    static final Adjustment<StickShoves> STICK_SHOVES = Adjustment.choice(
            "tilt.stick",
            "Stick shoves",
            "Whether the stick nudges; auto is while there is no sensor.",
            StickShoves.AUTO);
    static final Adjustment<Integer> VOLUME =
            Adjustment.whole("sound.volume", "Volume", "How loud the cabinet is.", 70, 0, 100, "%");
    static final Adjustment<Integer> ATTRACT_VOLUME = Adjustment.whole(
            "sound.attract", "Attract sound", "How loud attract mode is, against play; 0 is silent.", 40, 0, 100, "%");

    static final List<Adjustment<?>> ALL = List.of(
            CabinetMotion.GAIN,
            CabinetMotion.TIP,
            CabinetMotion.TURN,
            RingFit.PLUMB,
            RingFit.CLEARANCE,
            STICK_SHOVES,
            SLAM,
            VOLUME,
            ATTRACT_VOLUME,
            NAME,
            MenuPin.ADJUSTMENT,
            ZONE);

    private MachineAdjustments() {}
}
