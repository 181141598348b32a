package tiltbox.runtime.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.TimeZone;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against a stand-in for the root side. The rig's "installed" scenario runs the real one. */
class ComputerControlTest {
    @TempDir
    Path folder;

    private ComputerControl installed() {
        return ComputerControl.installed(folder.resolve("socket"), folder, null);
    }

    /** Gives these answers in one conversation, and then the requests that it heard. */
    private FutureTask<List<String>> answering(String... answers) throws IOException {
        ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)
                .bind(UnixDomainSocketAddress.of(folder.resolve("socket")));
        FutureTask<List<String>> heard = new FutureTask<>(() -> {
            try (server;
                    SocketChannel channel = server.accept()) {
                BufferedReader requests = new BufferedReader(Channels.newReader(channel, UTF_8));
                List<String> lines = new ArrayList<>();
                for (String answer : answers) {
                    lines.add(requests.readLine());
                    channel.write(UTF_8.encode(answer + "\n"));
                }
                return lines;
            }
        });
        Thread.ofPlatform().daemon().start(heard);
        return heard;
    }

    @Test
    void aDesktopIsNeverTouched() {
        ComputerControl desktop = ComputerControl.untouched(null);
        ZoneId zone = ZoneId.systemDefault();
        assertThatThrownBy(desktop::shutDown).hasMessage("Only an installed cabinet can shut the computer down");
        assertThatThrownBy(() -> desktop.setZone(ZoneId.of("Asia/Kathmandu"))).hasMessageContaining("time zone");
        assertThatThrownBy(() -> desktop.onStick(stick -> stick)).hasMessageContaining("USB stick");
        assertThat(ZoneId.systemDefault()).isEqualTo(zone);
    }

    @Test
    void aFolderStandsInForTheStick() throws IOException {
        ComputerControl.untouched(folder).onStick(stick -> Files.writeString(stick.resolve("books.csv"), "cash"));
        assertThat(folder.resolve("books.csv")).hasContent("cash");
        assertThatThrownBy(
                        () -> ComputerControl.untouched(folder.resolve("gone")).onStick(stick -> stick))
                .hasMessageStartingWith("No USB stick");
    }

    @Test
    void workOnAStickIsNotDoneUntilItIsEjected() throws Exception {
        FutureTask<List<String>> heard = answering("ok " + folder, "The stick could not be written");
        assertThatThrownBy(() -> installed().onStick(stick -> Files.createFile(stick.resolve("books.csv"))))
                .hasMessage("The stick could not be written");
        assertThat(folder.resolve("books.csv")).exists();
        assertThat(heard.get()).containsExactly("stick", "eject");
    }

    @Test
    void theClockIsSetInTheChosenZone() throws Exception {
        TimeZone before = TimeZone.getDefault();
        FutureTask<List<String>> heard = answering("ok");
        try {
            installed().setZone(ZoneId.of("Asia/Kathmandu"));
            installed().setClock(LocalDateTime.parse("2030-01-01T05:45"));
        } finally {
            TimeZone.setDefault(before);
        }
        assertThat(heard.get()).containsExactly("clock 1893456000");
        assertThat(folder.resolve("timezone")).hasContent("Asia/Kathmandu");
    }

    @Test
    void theZoneThatTheLauncherGaveIsDroppedAtOnce() throws IOException {
        TimeZone before = TimeZone.getDefault();
        Files.writeString(folder.resolve("timezone"), "Pacific/Chatham\n");
        System.setProperty("user.timezone", "Pacific/Chatham");
        TimeZone.setDefault(null);
        try {
            installed().setZone(null);
            assertThat(ZoneId.systemDefault()).isNotEqualTo(ZoneId.of("Pacific/Chatham"));
        } finally {
            System.setProperty("user.timezone", before.getID());
            TimeZone.setDefault(before);
        }
        assertThat(folder.resolve("timezone")).doesNotExist();
    }
}
