package tiltbox.app.games.nudge;

import tiltbox.app.games.Setup;
import tiltbox.app.games.Stage;
import tiltbox.app.games.pinball.PinballRules;
import tiltbox.physics.core.StateHash;
import tiltbox.physics.nudge.NudgeTable;
import tiltbox.physics.pinball.table.Contacts.Contact;

/** Pinball on Nudge's table, scored by its {@link Features} and its {@link Multiball}. */
public final class NudgeRules extends PinballRules<NudgePlayer> {
    private final Features features;
    private final Multiball multiball;

    NudgeRules(Setup setup, Stage stage) {
        super(
                NudgeTable.LAYOUT,
                setup,
                stage,
                setup.adjustments().get(NudgeGame.BALLS),
                setup.adjustments().get(NudgeGame.BALL_SAVE),
                NudgePlayer::new);
        features = new Features(turns().player(), setup.adjustments().get(NudgeGame.EXTRA_BALL), show());
        multiball = new Multiball(table(), trough(), features, show(), stage);
    }

    @Override
    protected void beginBall(NudgePlayer player) {
        features.newBall(player);
        features.offerSkillShot(dice.below(NudgeTable.TOP_LANES));
        multiball.newBall(player);
    }

    @Override
    protected void score(Contact contact) {
        features.score(contact);
        switch (contact.kind()) {
            case DROP_TARGET -> multiball.targetDown(turns().player());
            case RAMP_CREST -> multiball.rampMade();
            case SCOOP -> {
                switch (multiball.scooped(turns().player())) {
                    case LOCKED -> features.offerSkillShot(dice.below(NudgeTable.TOP_LANES));
                    case STARTED -> lightBallSave();
                    case NOTHING -> {}
                }
            }
            default -> {}
        }
    }

    @Override
    protected void flipped(int side) {
        features.changeLanes(side);
    }

    @Override
    protected void stepScoring() {
        features.step(live());
        multiball.step();
    }

    @Override
    protected void addScoringTo(StateHash hash) {
        features.addTo(hash);
        multiball.addTo(hash);
    }

    @Override
    public Goal goal() {
        return features.skillShotOpen() ? Goal.PLUNGE : multiball.goal(turns().player());
    }

    @Override
    public boolean inMultiball() {
        return multiball.running();
    }

    @Override
    public long bonus() {
        return features.bonus();
    }

    @Override
    public int multiplier() {
        return features.multiplier();
    }

    @Override
    public int skillLane() {
        return features.skillLane();
    }

    public Features features() {
        return features;
    }
}
