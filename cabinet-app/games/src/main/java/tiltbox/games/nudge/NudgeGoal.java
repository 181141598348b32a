package tiltbox.games.nudge;

import tiltbox.games.pinball.Objective;
import tiltbox.physics.nudge.NudgeTable;
import tiltbox.physics.pinball.table.Shot;

/** Each step on the way through Nudge. */
public enum NudgeGoal implements Objective {
    PLUNGE("SKILL SHOT", "PLUNGE TO THE LIT LANE", NudgeTable.BANK),
    TARGETS("LIGHT THE LOCK", "DROP ALL 3 TARGETS", NudgeTable.BANK),
    LOCK("LOCK A BALL", "SHOOT THE SCOOP", NudgeTable.SCOOP),
    MULTIBALL("START MULTIBALL", "SHOOT THE SCOOP", NudgeTable.SCOOP),
    JACKPOT("JACKPOT", "SHOOT THE RAMP", NudgeTable.RAMP),
    SUPER_JACKPOT("SUPER JACKPOT", "SHOOT THE SCOOP", NudgeTable.SCOOP),
    EXTRA_BALL("EXTRA BALL", "SHOOT THE SCOOP", NudgeTable.SCOOP);

    private final String prize;
    private final String how;
    // A Shot is immutable, though nothing in its declaration says so.
    @SuppressWarnings("ImmutableEnumChecker")
    private final Shot shot;

    NudgeGoal(String prize, String how, Shot shot) {
        this.prize = prize;
        this.how = how;
        this.shot = shot;
    }

    @Override
    public String prize() {
        return prize;
    }

    @Override
    public String how() {
        return how;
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
