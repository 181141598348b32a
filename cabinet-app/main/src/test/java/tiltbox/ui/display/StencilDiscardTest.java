package tiltbox.ui.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengles.GLES30.GL_DEPTH;
import static org.lwjgl.opengles.GLES30.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengles.GLES30.GL_STENCIL;
import static org.lwjgl.opengles.GLES30.GL_STENCIL_ATTACHMENT;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_GetProcAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.system.JNI;
import tiltbox.kit.Studio;

/** Watches a monitor's calls on their way to Mesa, and keeps account as its v3d driver does of what is to be stored. */
@EnabledOnOs(OS.LINUX)
class StencilDiscardTest {
    private static final MemoryLayout INT = ValueLayout.JAVA_INT;

    private final Set<Integer> drawnOn = new HashSet<>();
    private final Set<Integer> toStore = new HashSet<>();
    private final List<Set<Integer>> storedAtEachFence = new ArrayList<>();
    private int bound;

    @ParameterizedTest
    @CsvSource({"1, 2", "0.5, 3"})
    void noTargetsDepthOrStencilIsLeftToBeStored(double renderScale, int targets) throws Exception {
        Studio.close();
        CachedLayer layer =
                new CachedLayer("tile", false, canvas -> canvas.gradient(0, 0, 100, 100, Colour.WHITE, Colour.WHITE));
        try (Arena arena = Arena.ofConfined();
                Monitor monitor =
                        new Monitor(new Monitor.Mounting(false, new Size(160, 120), 0, renderScale), "offscreen")) {
            watch(arena, Gl.BIND_FRAMEBUFFER, FunctionDescriptor.ofVoid(INT, INT), call -> bound = (int) call[1]);
            watch(arena, Gl.CLEAR, FunctionDescriptor.ofVoid(INT), _ -> written());
            watch(arena, Gl.DRAW_ARRAYS, FunctionDescriptor.ofVoid(INT, INT, INT), _ -> written());
            watch(
                    arena,
                    Gl.INVALIDATE_FRAMEBUFFER,
                    FunctionDescriptor.ofVoid(INT, INT, ValueLayout.JAVA_LONG),
                    this::invalidated);
            watch(
                    arena,
                    Gl.FENCE_SYNC,
                    FunctionDescriptor.of(ValueLayout.JAVA_LONG, INT, INT),
                    _ -> storedAtEachFence.add(Set.copyOf(toStore)));

            monitor.draw(canvas -> canvas.layer(layer, 0, 0, 100, 100));

            assertThat(JNI.callI(SDL_GL_GetProcAddress("glGetError"))).isZero();
        }
        assertThat(drawnOn).hasSize(targets);
        assertThat(storedAtEachFence).containsExactly(Set.of());
    }

    private void written() {
        drawnOn.add(bound);
        toStore.add(bound);
    }

    private void invalidated(Object[] call) {
        List<Integer> named = IntStream.range(0, (int) call[1])
                .mapToObj(i -> memGetInt((long) call[2] + 4L * i))
                .toList();
        if (named.containsAll(
                bound == 0 ? List.of(GL_DEPTH, GL_STENCIL) : List.of(GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT))) {
            toStore.remove(bound);
        }
    }

    /** Until the next context binds the functions again. */
    private static void watch(Arena arena, Gl function, FunctionDescriptor shape, Consumer<Object[]> watcher)
            throws ReflectiveOperationException {
        Linker linker = Linker.nativeLinker();
        MethodHandle real = linker.downcallHandle(MemorySegment.ofAddress(function.address()), shape);
        MethodHandle told = MethodHandles.lookup()
                .findVirtual(Consumer.class, "accept", MethodType.methodType(void.class, Object.class))
                .bindTo(watcher)
                .asCollector(Object[].class, real.type().parameterCount())
                .asType(real.type().changeReturnType(void.class));
        Field address = Gl.class.getDeclaredField("address");
        address.setAccessible(true);
        address.setLong(
                function,
                linker.upcallStub(MethodHandles.foldArguments(real, told), shape, arena)
                        .address());
    }
}
