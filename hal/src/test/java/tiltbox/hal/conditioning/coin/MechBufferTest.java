package tiltbox.hal.conditioning.coin;

import static org.assertj.core.api.Assertions.assertThat;
import static tiltbox.hal.conditioning.coin.MechPolled.Link.RESTARTED;
import static tiltbox.hal.conditioning.coin.MechPolled.Link.RESUMED;
import static tiltbox.hal.conditioning.coin.MechPolled.Link.STEADY;

import java.util.List;
import org.junit.jupiter.api.Test;
import tiltbox.hal.conditioning.coin.MechBuffer.Gap;
import tiltbox.hal.conditioning.coin.MechBuffer.News;

class MechBufferTest {
    private static final MechBuffer LAST = buffer(253, 5, 4, 3, 2, 1);

    @Test
    void theCounterWrapsToOne() {
        assertThat(buffer(1, 7, 6, 5, 4, 3)
                        .since(buffer(255, 6, 5, 4, 3, 2), STEADY)
                        .events())
                .containsExactly(7);
        assertThat(buffer(3, 10, 9, 8, 7, 6).since(LAST, STEADY))
                .isEqualTo(new News(List.of(6, 7, 8, 9, 10), Gap.NONE, 0));
        assertThat(buffer(2, 2, 1, 0, 0, 0)
                        .since(buffer(0, 0, 0, 0, 0, 0), STEADY)
                        .events())
                .containsExactly(1, 2);
    }

    @Test
    void anOverrunKeepsFiveAndCountsTheRest() {
        assertThat(buffer(5, 12, 11, 10, 9, 8).since(LAST, STEADY))
                .isEqualTo(new News(List.of(8, 9, 10, 11, 12), Gap.OVERRUN, 2));
    }

    @Test
    void afterAnOutageABufferThatDoesNotOverlapIsNewAndMayHideMore() {
        assertThat(buffer(2, 9, 8, 7, 6, 5).since(LAST, RESUMED)).isEqualTo(new News(List.of(6, 7, 8, 9), Gap.NONE, 0));
        assertThat(buffer(9, 10, 9, 8, 7, 6).since(LAST, RESUMED))
                .isEqualTo(new News(List.of(6, 7, 8, 9, 10), Gap.UNMATCHED, 0));
        assertThat(buffer(2, 9, 8, 5, 4, 3).since(LAST, RESUMED))
                .as("it may have restarted without emptying its buffer")
                .isEqualTo(new News(List.of(8, 9), Gap.UNMATCHED, 0));
        assertThat(new MechBuffer(2, 254, List.of(6, 5, 4, 3, 2)).since(LAST, RESUMED))
                .isEqualTo(new News(List.of(), Gap.UNMATCHED, 0));
    }

    @Test
    void aRestartIsAGapEvenWhenItLooksLikeAJumpOrLikeNothingAndWhatFollowsItCounts() {
        News restart = new News(List.of(), Gap.RESTART, 0);
        assertThat(buffer(0, 0, 0, 0, 0, 0).since(LAST, STEADY)).isEqualTo(restart);
        assertThat(buffer(0, 5, 4, 3, 2, 1).since(LAST, STEADY)).isEqualTo(restart);
        assertThat(LAST.since(LAST, RESTARTED)).isEqualTo(restart);
        assertThat(buffer(2, 9, 8, 0, 0, 0).since(LAST, STEADY)).isEqualTo(new News(List.of(8, 9), Gap.RESTART, 0));
    }

    private static MechBuffer buffer(int counter, Integer... newestFirst) {
        return new MechBuffer(1, counter, List.of(newestFirst));
    }
}
