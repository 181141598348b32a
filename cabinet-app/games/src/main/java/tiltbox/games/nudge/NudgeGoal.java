package tiltbox.games.nudge;

import tiltbox.games.pinball.Objective;
import tiltbox.physics.nudge.NudgeTable;
import tiltbox.physics.pinball.table.Shot;

/** Each step on the way through Nudge. */
public enum NudgeGoal implements Objective {
    PLUNGE("nudge.goal.plunge", "nudge.shot.lane", NudgeTable.BANK),
    TARGETS("nudge.goal.targets", "nudge.shot.targets", NudgeTable.BANK),
    LOCK("nudge.goal.lock", "nudge.shot.scoop", NudgeTable.SCOOP),
    MULTIBALL("nudge.goal.multiball", "nudge.shot.scoop", NudgeTable.SCOOP),
    JACKPOT("nudge.goal.jackpot", "nudge.shot.ramp", NudgeTable.RAMP),
    SUPER_JACKPOT("nudge.goal.super_jackpot", "nudge.shot.scoop", NudgeTable.SCOOP),
    EXTRA_BALL("nudge.goal.extra_ball", "nudge.shot.scoop", NudgeTable.SCOOP);

    private final String prizeKey;
    private final String howKey;
    // A Shot is immutable, though nothing in its declaration says so.
    @SuppressWarnings("ImmutableEnumChecker")
    private final Shot shot;

    NudgeGoal(String prizeKey, String howKey, Shot shot) {
        this.prizeKey = prizeKey;
        this.howKey = howKey;
        this.shot = shot;
    }

    @Override
    public String prizeKey() {
        return prizeKey;
    }

    @Override
    public String howKey() {
        return howKey;
    }

    public boolean inMultiball() {
        return this == JACKPOT || this == SUPER_JACKPOT;
    }

    @Override
    public Shot shot() {
        return shot;
    }

    @Override
    public boolean lightsShot() {
        return this != PLUNGE;
    }
}
