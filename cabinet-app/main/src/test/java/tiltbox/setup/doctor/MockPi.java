package tiltbox.setup.doctor;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tiltbox.hal.system.Kernel;

/** A well-set-up Pi 4 as a folder, and a kernel that fails the test if it is asked to change anything. */
@SuppressWarnings("restricted")
final class MockPi implements Kernel {
    private static final long CHIP_INFO = 0x8044B401L;
    private static final long LINE_INFO = 0xC100B405L;
    private static final long I2C_RDWR = 0x0707;

    final Path root;
    final Map<String, String> environment = new HashMap<>();
    final Map<Integer, String> holders = new HashMap<>();
    String label = "pinctrl-bcm2711";
    int sensorAddress = 0x68;

    /** The mock's files are the tester's own, so the service's user is given the tester's group and another uid. */
    MockPi(Path folder) throws IOException {
        root = folder.toRealPath();
        int uid = (int) Files.getAttribute(root, "unix:uid");
        int gid = (int) Files.getAttribute(root, "unix:gid");
        put("/proc/self/status", "Uid:\t0\t0\t0\t0\nGid:\t0\t0\t0\t0\nGroups:\t0 \n");
        put("/proc/device-tree/model", "Raspberry Pi 4 Model B Rev 1.5\0");
        put("/proc/cmdline", "console=tty1 root=PARTUUID=1-02\n");
        mounts(
                "22 1 0:20 / / rw,relatime shared:1 - overlay overlayroot rw,lowerdir=/media/root-ro",
                "31 22 179:3 / /var/lib/tiltbox rw,noatime shared:9 - ext4 /dev/mmcblk0p3 rw");
        put(
                "/etc/passwd",
                "root:x:0:0::/root:/bin/sh\ntiltbox:x:" + (uid + 1) + ":64000::/var/lib/tiltbox:/usr/sbin/nologin\n");
        put("/etc/group", "tiltbox:x:64000:\ngpio:x:" + gid + ":pi,tiltbox\n");
        put("/usr/lib/systemd/system/tiltbox.service", "[Service]\nUser=tiltbox\n");
        put("/etc/systemd/system/multi-user.target.wants/tiltbox.service", "");
        put("/sys/fs/cgroup/system.slice/tiltbox.service/cgroup.procs", "412\n");
        put("/sys/class/drm/card1-HDMI-A-1/status", "connected\n");
        put("/sys/class/drm/card1-HDMI-A-1/modes", "1920x1080\n1280x720\n");
        put("/sys/class/drm/renderD128/device/uevent", "DRIVER=v3d\nOF_NAME=v3d\n");
        put("/sys/class/thermal/thermal_zone0/temp", "52582\n");
        put("/sys/class/hwmon/hwmon1/name", "rpi_volt\n");
        put("/sys/class/hwmon/hwmon1/in0_lcrit_alarm", "0\n");
        put("/sys/class/rtc/rtc0/name", "rtc-ds1307 1-0068\n");
        busSpeed(400_000);
        for (String device : List.of("/dev/gpiochip0", "/dev/i2c-1", "/dev/dri/card1", "/var/lib/tiltbox/books.db")) {
            put(device, "").mode(device, "rw-rw----");
        }
        mode("/var/lib/tiltbox", "rwxrwx---");
    }

    Path path(String name) {
        return root.resolve(name.substring(1));
    }

    MockPi put(String name, String text) throws IOException {
        Files.createDirectories(path(name).getParent());
        Files.writeString(path(name), text);
        return this;
    }

    void mode(String name, String rights) throws IOException {
        Files.setPosixFilePermissions(path(name), PosixFilePermissions.fromString(rights));
    }

    void mounts(String... lines) throws IOException {
        put("/proc/self/mountinfo", String.join("\n", lines) + "\n");
    }

    void busSpeed(int hertz) throws IOException {
        String name = "/sys/bus/i2c/devices/i2c-1/of_node/clock-frequency";
        Files.write(
                put(name, "").path(name), ByteBuffer.allocate(4).putInt(hertz).array());
    }

    @Override
    public List<String> devices(String prefix) {
        return new SystemFiles(root, environment).list("/dev", prefix + "*");
    }

    @Override
    public int open(String path) {
        return Files.exists(path(path)) ? 7 : -ENOENT;
    }

    @Override
    public int ioctl(int fd, long request, MemorySegment argument) {
        if (request == CHIP_INFO) {
            argument.setString(32, label);
            argument.set(JAVA_INT, 64, 58);
        } else if (request == LINE_INFO) {
            argument.setString(32, holders.getOrDefault(argument.get(JAVA_INT, 64), ""));
        } else {
            assertThat(request).as("the doctor may take no line").isEqualTo(I2C_RDWR);
            assertThat(argument.get(JAVA_INT, 8))
                    .as("the doctor may write no register")
                    .isEqualTo(2);
            MemorySegment messages = argument.get(ADDRESS, 0).reinterpret(32);
            if (messages.get(JAVA_SHORT, 0) != sensorAddress) {
                return -EREMOTEIO;
            }
            messages.get(ADDRESS, 24).reinterpret(1).set(JAVA_BYTE, 0, (byte) 0x70);
            return 2;
        }
        return 0;
    }

    @Override
    public int read(int fd, MemorySegment into) {
        throw new AssertionError("the doctor reads no edges");
    }

    @Override
    public int poll(MemorySegment fds, int count) {
        throw new AssertionError("the doctor waits for no edges");
    }

    @Override
    public void close(int fd) {}

    @Override
    public long monotonicNanos() {
        return 0;
    }

    @Override
    public String explain(int result) {
        return "error " + -result;
    }
}
