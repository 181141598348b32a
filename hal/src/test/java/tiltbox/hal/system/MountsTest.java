package tiltbox.hal.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tiltbox.hal.text.Text;

class MountsTest {
    private static final String GUIDE = "LABEL=tiltbox /var/lib/tiltbox ext4 noatime,nofail,errors=remount-ro 0 2";
    private static final String ROOT = "22 1 0:20 / / rw - overlay overlayroot rw";
    private static final String SANDBOX = "40 22 0:20 /var/lib/tiltbox /var/lib/tiltbox rw - overlay overlayroot rw";
    private static final String PARTITION = "51 40 179:3 / /var/lib/tiltbox rw master:9 - ext4 /dev/mmcblk0p3 rw";

    @TempDir
    Path root;

    private Mounts mounts;
    private Path books;

    @BeforeEach
    void aCardWithNothingMounted() throws IOException {
        root = root.toRealPath();
        mounts = new Mounts(root);
        books = Files.createDirectories(root.resolve("var/lib/tiltbox"));
        put("proc/self/mountinfo", ROOT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            LABEL=a /var/lib/tiltbox ext4 nofail 0 2       | true
            '\t LABEL=a \t /var/lib//tiltbox/  ext4\r'     | true
            LABEL=a /var/lib/tilt\\142ox                   | true
            LABEL=a /var ext4 defaults                     | true
            '  #LABEL=a /var/lib/tiltbox ext4 nofail 0 2'  | false
            LABEL=a /var/lib/tiltbox-league ext4 nofail    | false
            LABEL=a /var/lib/tiltbox/backups ext4 nofail   | false
            LABEL=a / ext4 defaults                        | false
            /swapfile none swap sw                         | false
            nonsense                                       | false
            """)
    void onlyAPartitionOverTheFolderIsMissed(String line, boolean missed) throws IOException {
        put("etc/fstab", "", "proc /proc proc defaults 0 0", line);

        assertThat(mounts.absence(books).isPresent()).isEqualTo(missed);
    }

    @Test
    void theSandboxDoesNotPassForThePartitionOrHideOneThatComesLate() throws IOException {
        put("etc/fstab", GUIDE);
        put("proc/self/mountinfo", ROOT, SANDBOX);
        assertThat(mounts.absence(books).map(Text::toString))
                .hasValue("the partition LABEL=tiltbox is not mounted on /var/lib/tiltbox");

        put("proc/self/mountinfo", ROOT, SANDBOX, PARTITION);
        assertThat(mounts.absence(books)).isEmpty();
        assertThat(mounts.holding(books).orElseThrow().type()).isEqualTo("ext4");
    }

    @Test
    void anotherFolderOfTheSameDiskCountsOnceItIsBoundThere() throws IOException {
        put("etc/fstab", "/srv/books /var/lib/tiltbox none bind");
        put("proc/self/mountinfo", ROOT, "40 22 0:20 /srv/books /var/lib/tiltbox rw - overlay overlayroot rw");

        assertThat(mounts.absence(books)).isEmpty();
    }

    @Test
    void aMountUnitALinkAndAFolderYetToBeMadeAreFollowed() throws IOException {
        put("etc/systemd/system/mnt-my.mount", "[Mount]", "What = /dev/sda1", "Where=/mnt/my disk");
        Path link =
                Files.createSymbolicLink(root.resolve("link"), Files.createDirectories(root.resolve("mnt/my disk")));
        assertThat(mounts.absence(link.resolve("new/books")).orElseThrow().toString())
                .contains("/dev/sda1", "/mnt/my disk");

        put("proc/self/mountinfo", ROOT, "60 22 8:1 / /mnt/my\\040disk rw - ext4 /dev/sda1 rw");
        assertThat(mounts.absence(link.resolve("new/books"))).isEmpty();
    }

    @Test
    void whereThereIsNoLinuxNothingIsMissed() throws IOException {
        put("etc/fstab", GUIDE);
        Files.delete(root.resolve("proc/self/mountinfo"));

        assertThat(mounts.absence(books)).isEmpty();
    }

    private void put(String name, String... lines) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), String.join("\n", lines) + "\n");
    }
}
