package tiltbox.hal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class TextTest {
    private static final Language LOUD =
            new Language(key -> Language.ENGLISH.words(key).toUpperCase(Locale.ROOT));

    @Test
    void valuesGoWhereTheMessageWantsThemAndStayAsTheyWereTyped() {
        assertThat(Text.of("example.swap", "{1}", 1000)).hasToString("1000 can't follow {1}");
    }

    @Test
    void aCountChoosesTheSingular() {
        Text slot = Text.of("example.slot", 2);
        assertThat(Text.counted("example.coins", 1, slot)).hasToString("A coin in slot 2");
        assertThat(Text.counted("example.coins", 0, slot)).hasToString("0 coins in slot 2");
    }

    @Test
    void eachLanguageWritesTheMessagesAndLeavesPlainWords() {
        Text text = Text.joined(", ", List.of(Text.of("example.slot", "a"), Text.NONE, Text.plain("b")));
        assertThat(List.of(text.in(LOUD), text.in(Language.ENGLISH))).containsExactly("SLOT a, b", "slot a, b");
    }

    @Test
    void aRecordingHoldsItInEnglish() {
        Text text = Text.of("example.slot", 2);
        String json = JsonMapper.shared().writeValueAsString(text);
        assertThat(json).isEqualTo("\"slot 2\"");
        assertThat(JsonMapper.shared().readValue(json, Text.class)).isEqualTo(text);
    }
}
