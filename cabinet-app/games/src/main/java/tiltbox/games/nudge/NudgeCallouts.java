package tiltbox.games.nudge;

import tiltbox.games.pinball.Callout;
import tiltbox.games.pinball.PinballSounds;

/** The callouts for what a player wins in Nudge. */
public final class NudgeCallouts {
    public static final Callout COMBO = new Callout("nudge.callout.combo", 0, NudgeSounds.COMBO);
    public static final Callout BONUS_UP = new Callout("nudge.callout.bonus_up", 0, PinballSounds.AWARD);
    public static final Callout BANK = new Callout("nudge.callout.bank", 0, PinballSounds.AWARD);
    public static final Callout AFTERSHOCK = new Callout("nudge.callout.aftershock", 1, NudgeSounds.AFTERSHOCK);
    public static final Callout SKILL_SHOT = new Callout("nudge.callout.skill_shot", 1, NudgeSounds.FANFARE);
    public static final Callout LOCK_LIT = new Callout("nudge.callout.lock_lit", 1, PinballSounds.AWARD);
    public static final Callout EXTRA_BALL_LIT = new Callout("nudge.callout.extra_ball_lit", 1, PinballSounds.AWARD);
    public static final Callout LOCKED = new Callout("nudge.callout.locked", 2, NudgeSounds.LOCKED);
    public static final Callout MULTIBALL = new Callout("nudge.callout.multiball", 2, NudgeSounds.MULTIBALL);
    public static final Callout JACKPOT = new Callout("nudge.callout.jackpot", 2, NudgeSounds.FANFARE);
    public static final Callout SUPER_JACKPOT =
            new Callout("nudge.callout.super_jackpot", 2, NudgeSounds.SUPER_JACKPOT);
    public static final Callout EXTRA_BALL = new Callout("nudge.callout.extra_ball", 2, NudgeSounds.SUPER_JACKPOT);

    private NudgeCallouts() {}
}
