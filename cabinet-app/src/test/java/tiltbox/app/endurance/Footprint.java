package tiltbox.app.endurance;

import com.sun.management.UnixOperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.system.JNI;

/** Everything that a leak would make grow. It needs the off-screen context to be open. */
record Footprint(long heapKib, long residentKib, long glObjects, long descriptors) {
    private static final int HIGHEST_GL_NAME = 20_000;

    static Footprint now() throws IOException {
        System.gc();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        long pages =
                Long.parseLong(Files.readString(Path.of("/proc/self/statm")).split(" ", -1)[1]);
        long objects = Stream.of("glIsTexture", "glIsBuffer", "glIsFramebuffer", "glIsRenderbuffer")
                .mapToLong(SDLVideo::SDL_GL_GetProcAddress)
                .map(isLive -> IntStream.range(1, HIGHEST_GL_NAME)
                        .filter(name -> JNI.callZ(name, isLive))
                        .count())
                .sum();
        var system = (UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        return new Footprint(heap / 1024, 4 * pages, objects, system.getOpenFileDescriptorCount());
    }
}
