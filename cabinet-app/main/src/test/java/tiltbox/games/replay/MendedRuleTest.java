package tiltbox.games.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.kit.Commands.tiltbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tiltbox.core.league.Runs;
import tiltbox.core.league.TestLeague;
import tiltbox.hal.io.Input;
import tiltbox.kit.Commands;
import tiltbox.kit.TestCabinet;
import tiltbox.runtime.GameCatalogue;

/** Sprint's limit on a race, which was five minutes in release 0.1.0. */
class MendedRuleTest {
    private static final String LIMIT = "rule.sprint.race-seconds";

    /** Made by release 0.1.0: three races at about a tap a second, each well over 45 s. */
    private static final Path STROLL = Path.of("src/test/golden/sprint-stroll.replay");

    private static Replay stroll() throws IOException {
        return ReplayFile.read(Files.readAllBytes(STROLL));
    }

    private static VerificationResult verifiedWith(String key, String value) throws IOException {
        Replay old = stroll();
        Map<String, String> stated = new HashMap<>(old.adjustments());
        stated.put(key, value);
        return new ReplayVerifier(List.of(Runs.game("sprint")))
                .verify(new Replay("sprint", 1, old.seed(), stated, 0, 150, old.micros(), old.outcome(), old.inputs()));
    }

    @Test
    void aTapEveryNineSecondsHoldsTheCabinetForUnderThreeMinutes() {
        try (TestCabinet cabinet =
                TestCabinet.standard().adjust("games.enabled", "sprint").startGame()) {
            for (int tap = 0; tap < 18; tap++) {
                cabinet.press(tap % 2 == 0 ? Input.LEFT : Input.RIGHT).advance(8900);
            }

            assertThat(cabinet.events("did-not-finish").getFirst().micros()
                            - cabinet.events("go").getFirst().micros())
                    .isEqualTo(45_000_000);
            assertThat(cabinet.events("game-over")).hasSize(1);
        }
    }

    @Test
    void anOlderReplayVerifiesWithTheLimitThatItHad() throws IOException {
        assertThat(stroll().adjustments()).doesNotContainKey(LIMIT);
        assertThat(Runs.score(stroll())).isGreaterThan(45_000);

        assertThat(tiltbox("verify", "--strict", STROLL).status()).isZero();
        assertThat(verifiedWith(LIMIT, "45").kind()).isEqualTo(VerificationResult.Kind.NOT_EARNED);
    }

    @Test
    void aLeagueRanksAnOlderCabinetsEntryBesideANewOne(@TempDir Path folder) throws IOException {
        Replay fresh = Runs.sprint(1, 9);
        assertThat(fresh.adjustments()).containsEntry(LIMIT, "45");
        try (TestLeague league = new TestLeague(folder)) {
            league.submit(league.add("Pier"), "OLD", stroll());
            league.submit(league.add("Pub"), "NEW", fresh);

            assertThat(league.board("game=sprint")).containsExactly("1 NEW Pub", "2 OLD Pier");
        }
    }

    @Test
    void aRuleOrAValueThatThisReleaseNeverHadIsALaterOne() throws IOException {
        assertThat(verifiedWith(LIMIT, "299"))
                .isEqualTo(new VerificationResult(
                        VerificationResult.Kind.UNKNOWN_RULES, "it was set under later rules (" + LIMIT + " is 299)"));
        assertThat(verifiedWith("rule.sprint.wind", "1").kind()).isEqualTo(VerificationResult.Kind.UNKNOWN_RULES);
    }

    @Test
    void aNewRecordingStatesEveryRuleInTheManual() throws IOException {
        List<String> documented = Files.readAllLines(Commands.ROOT.resolve("docs/replays.md")).stream()
                .filter(line -> line.startsWith("| `rule."))
                .map(line -> line.split("`", -1)[1])
                .toList();

        assertThat(GameCatalogue.standard().lineup().presentRules().stated()).containsOnlyKeys(documented);
    }

    @Test
    void aRecordingPlaysBackWithTheLimitThatItStatesOrElseTheFirst(@TempDir Path folder) throws IOException {
        Path old = Path.of("src/test/golden/sprint-stall.recording");
        String stating = "$0\n0 notice RulesInForce {\"stated\":{\"" + LIMIT + "\":45}}";
        Path fresh = Files.writeString(
                folder.resolve("fresh"), Files.readString(old).replaceFirst("notice Recorded.*", stating));

        assertThat(tiltbox("play", old).out()).contains("\"go\"").doesNotContain("did-not-finish");
        assertThat(tiltbox("play", fresh).out()).contains("did-not-finish");
    }
}
