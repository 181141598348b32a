package tiltbox.physics.slide;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.LongFunction;
import tiltbox.physics.study.FigureTable;
import tiltbox.physics.study.Study.Progress;
import tiltbox.physics.study.StudyClaim;

/** Whole games on the normal terms, with the same planeloads for three kinds of player. */
record PlayerComparison(Results onCue, Results atRandom, Results mashing) {
    private static final double JITTER = 0.06; // s

    /** Scores are in centimetres. */
    static final class Results {
        private final String pilot;
        private final LongSummaryStatistics scores = new LongSummaryStatistics();
        /** Landings, by what the gauge said at the shove. */
        private final DoubleSummaryStatistics onNow = new DoubleSummaryStatistics();

        private final DoubleSummaryStatistics onWait = new DoubleSummaryStatistics();

        Results(String pilot) {
            this.pilot = pilot;
        }

        void play(Evacuation evacuation, SlidePilot thumb) {
            boolean[] cued = new boolean[evacuation.passengers().size() + 1];
            while (!evacuation.over()) {
                cued[evacuation.sent()] = evacuation.slide().gauge().now(evacuation.charge());
                thumb.play(evacuation);
            }
            scores.accept(evacuation.centimetres());
            for (int i = 0; i < evacuation.sent(); i++) {
                (cued[i] ? onNow : onWait).accept(evacuation.passengers().get(i).landing());
            }
        }

        long sent() {
            return onNow.getCount() + onWait.getCount();
        }

        double meanLanding() {
            return (onNow.getSum() + onWait.getSum()) / sent();
        }
    }

    static PlayerComparison of(int games, Progress progress) {
        return new PlayerComparison(
                play("on NOW, 60 ms jitter", seed -> SlidePilot.onCue(JITTER, seed), games, progress),
                play("at random", SlidePilot::atRandom, games, progress),
                play("mashing", SlidePilot::mashing, games, progress));
    }

    private static Results play(String name, LongFunction<SlidePilot> pilots, int games, Progress progress) {
        Results results = new Results(name);
        for (int game = 0; game < games; game++) {
            results.play(new Evacuation(Evacuation.Terms.NORMAL, 1000L + game), pilots.apply(2000L + game));
            progress.at("games " + name, game + 1, games);
        }
        return results;
    }

    List<StudyClaim> claims() {
        String games = onCue.scores.getCount() + " games: ";
        return List.of(
                StudyClaim.atLeast(
                        games + "releasing on NOW lands further than at random",
                        onCue.meanLanding() - atRandom.meanLanding(),
                        1,
                        "m"),
                StudyClaim.atLeast(
                        games + "amid a careless player's traffic, NOW still beats WAIT",
                        atRandom.onNow.getAverage() - atRandom.onWait.getAverage(),
                        1,
                        "m"),
                StudyClaim.atLeast(
                        games + "the worst score on NOW, over the best by mashing",
                        (double) onCue.scores.getMin() / mashing.scores.getMax(),
                        1.1,
                        ""));
    }

    FigureTable table() {
        FigureTable table =
                new FigureTable("Whole games", "pilot", "sent", "mean landing m", "worst score", "mean", "best");
        for (Results results : List.of(onCue, atRandom, mashing)) {
            LongSummaryStatistics scores = results.scores;
            table.row(
                    results.pilot,
                    (double) results.sent() / scores.getCount(),
                    results.meanLanding(),
                    scores.getMin(),
                    Math.round(scores.getAverage()),
                    scores.getMax());
        }
        return table;
    }
}
