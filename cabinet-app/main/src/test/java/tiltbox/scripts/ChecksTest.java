package tiltbox.scripts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tiltbox.kit.Commands;
import tiltbox.kit.Commands.Ran;

/** The scripts that decide whether a change passes, in a tree where all that they call is a stand-in. */
@Timeout(60)
class ChecksTest {
    @TempDir
    Path root;

    private int rigSeconds = 600;

    @BeforeEach
    void aMachineThatCanRunTheRig() throws IOException {
        script(
                "tools/setup.sh",
                "export ROOT='" + root + "'; find_jdk() { :; }; build_product() { :; }; need_packages() { :; }");
        script("tools/test", "echo the tests ran");
        script("tools/rig", "echo ok same hash");
        script("bin/id", "echo 0");
        script("bin/dpkg-query", ":");
        script("bin/chroot", ":");
    }

    @Test
    void ciPassesWhenTheTestsAndTheRigDo() throws Exception {
        Ran ci = run(".ci/run");
        assertThat(ci.out()).contains("the tests ran", "ok same hash");
        assertThat(ci.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "tools/rig, echo ok one; kill -KILL $$, FAILED with status 137",
        "tools/rig, echo no guest was built; exit 3, FAILED with status 3",
        "tools/rig, echo FAIL same hash; exit 1, FAIL same hash",
        "tools/rig, exit 0, its checks did not pass",
        "tools/test, echo a test failed; exit 1, a test failed"
    })
    void ciFailsWhenEitherDoes(String name, String does, String said) throws Exception {
        script(name, does);
        Ran ci = run(".ci/run");
        assertThat(ci.out()).contains(said);
        assertThat(ci.status()).isOne();
    }

    @Test
    void ciFailsWhenTheRigDoesNotFinish() throws Exception {
        script("tools/rig", "echo ok one; sleep 600");
        rigSeconds = 1;
        Ran ci = run(".ci/run");
        assertThat(ci.out()).contains("had not finished");
        assertThat(ci.status()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"bin/id, echo 1000, needs root", "bin/chroot, exit 125, chroot"})
    void aMachineThatCannotRunTheRigSaysSoAndRunsTheTests(String name, String does, String reason) throws Exception {
        script(name, does);
        Ran ci = run(".ci/run");
        assertThat(ci.out()).contains("NOT RUN", reason, "the tests ran").doesNotContain("same hash");
        assertThat(ci.status()).isZero();
    }

    @Test
    void shellcheckReadsEveryKindOfScript() throws Exception {
        Files.writeString(root.resolve("postinst"), "#!/bin/sh\nrm $1\n");
        Files.writeString(root.resolve("sourced.sh"), "rm $1\n");
        script(".hidden/a tool", "rm $1");
        Ran check = run("tools/check-scripts");
        assertThat(check.out()).contains("./postinst line", "./sourced.sh line", "./.hidden/a tool line");
        assertThat(check.status()).isNotZero();
    }

    private void script(String name, String body) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/usr/bin/env bash\n" + body + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private Ran run(String name) throws Exception {
        Path copy = root.resolve(name);
        Files.createDirectories(copy.getParent());
        Files.copy(Commands.ROOT.resolve(name), copy, COPY_ATTRIBUTES);
        ProcessBuilder command = new ProcessBuilder(copy.toString()).redirectErrorStream(true);
        command.environment().put("PATH", root.resolve("bin") + ":" + System.getenv("PATH"));
        command.environment().put("RIG_UNTIL_SECONDS", String.valueOf(rigSeconds));
        Process process = command.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Ran(process.waitFor(), out, "");
    }
}
