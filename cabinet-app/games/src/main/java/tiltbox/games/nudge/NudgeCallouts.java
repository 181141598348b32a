package tiltbox.games.nudge;

import tiltbox.games.pinball.Callout;
import tiltbox.games.pinball.PinballSounds;

/** The callouts for what a player wins in Nudge. */
public final class NudgeCallouts {
    public static final Callout COMBO = new Callout("COMBO", 0, NudgeSounds.COMBO);
    public static final Callout BONUS_UP = new Callout("BONUS UP", 0, PinballSounds.AWARD);
    public static final Callout BANK = new Callout("TARGETS DOWN", 0, PinballSounds.AWARD);
    public static final Callout AFTERSHOCK = new Callout("DOUBLE SCORES", 1, NudgeSounds.AFTERSHOCK);
    public static final Callout SKILL_SHOT = new Callout("SKILL SHOT", 1, NudgeSounds.FANFARE);
    public static final Callout LOCK_LIT = new Callout("LOCK IS LIT", 1, PinballSounds.AWARD);
    public static final Callout EXTRA_BALL_LIT = new Callout("EXTRA BALL LIT", 1, PinballSounds.AWARD);
    public static final Callout LOCKED = new Callout("BALL LOCKED", 2, NudgeSounds.LOCKED);
    public static final Callout MULTIBALL = new Callout("MULTIBALL", 2, NudgeSounds.MULTIBALL);
    public static final Callout JACKPOT = new Callout("JACKPOT", 2, NudgeSounds.FANFARE);
    public static final Callout SUPER_JACKPOT = new Callout("SUPER JACKPOT", 2, NudgeSounds.SUPER_JACKPOT);
    public static final Callout EXTRA_BALL = new Callout("EXTRA BALL", 2, NudgeSounds.SUPER_JACKPOT);

    private NudgeCallouts() {}
}
