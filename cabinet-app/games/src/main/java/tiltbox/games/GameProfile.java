package tiltbox.games;

import java.util.List;
import java.util.Set;
import tiltbox.games.settings.Adjustment;
import tiltbox.hal.text.Text;

/**
 * What a game declares about itself.
 *
 * @param id its name in commands, events and the books
 * @param tagline up to 32 letters that make a passer-by want to play
 * @param rulesVersion stored with every replay and score; it never changes, since released rules never do
 * @param signals the only ones that it is told, and that its replays hold
 * @param shoved whether the stick shoves the cabinet during this game, where there is no sensor
 * @param instructions at most four
 */
public record GameProfile(
        String id,
        Text title,
        Text tagline,
        int rulesVersion,
        int stepsPerSecond,
        int mostPlayers,
        ScoreKind scoring,
        Set<Signal> signals,
        boolean shoved,
        List<InstructionLine> instructions,
        List<Adjustment<?>> adjustments) {}
