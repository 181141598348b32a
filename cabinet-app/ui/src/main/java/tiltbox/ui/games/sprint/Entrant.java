package tiltbox.ui.games.sprint;

import tiltbox.hal.text.Text;
import tiltbox.physics.sprint.Race;
import tiltbox.physics.sprint.RunnerHistory;

/** Whoever runs in a lane. */
record Entrant(Text name, Race race, AthleteArt athlete) {
    RunnerHistory trail() {
        return race.trail();
    }

    boolean finished() {
        return race.state() == Race.State.FINISHED;
    }
}
