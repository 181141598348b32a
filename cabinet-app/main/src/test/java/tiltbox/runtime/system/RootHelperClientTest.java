package tiltbox.runtime.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tiltbox.hal.text.Language;
import tiltbox.kit.Commands;

class RootHelperClientTest {
    @Test
    void everyRefusalThatAnOperatorCanMeetIsInTheCatalogue() throws IOException {
        List<String> refusals = Pattern.compile("refuse ['\"](.+)['\"]")
                .matcher(Files.readString(Commands.ROOT.resolve("packaging/libexec/rights")))
                .results()
                .map(found -> found.group(1))
                .filter(words -> !words.equals("That is not a request"))
                .flatMap(words -> Stream.of("reboot", "poweroff").map(target -> words.replace("$1", target)))
                .toList();
        Language keys = new Language(key -> key);
        assertThat(refusals)
                .isNotEmpty()
                .allSatisfy(words ->
                        assertThat(RootHelperClient.refusal(words).in(keys)).startsWith("task.helper."));
    }
}
