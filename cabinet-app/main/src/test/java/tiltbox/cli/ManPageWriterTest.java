package tiltbox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ManPageWriterTest {
    @Test
    void theManPageHasNestedCommandsAndTheirOptions() {
        String page = ManPageWriter.page();
        assertThat(page).contains(".SS \\&tiltbox cctalk simulate\n", "\\fB\\&\\-\\-record TRACE\\fR");
        assertThat(page).doesNotContain("${", "%n");
        assertThat(page.lines().filter(line -> line.startsWith(".")))
                .allMatch(line -> line.matches("\\.(TH|SH|SS|TP|B|RI)( .*)?"));
    }

    @Test
    void completionKnowsNestedCommandsAndTheirOptions() {
        assertThat(ManPageWriter.completion()).contains("_picocli_tiltbox_cctalk_simulate", "--no-echo");
    }
}
