package tiltbox.ui.display;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLStdinc.SDL_free;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDesktopDisplayMode;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayForWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GetFullscreenDisplayModes;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowFullscreen;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowFullscreenMode;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.sdl.SDL_DisplayMode;
import org.slf4j.LoggerFactory;

/**
 * Sets the monitor's mode. Given only a window's size, SDL would take the rate nearest the console's, which is 30 Hz for
 * a Pi 4 on a 4K television.
 */
final class KmsMode {
    private KmsMode() {}

    static void set(long window, @Nullable Size asked) {
        int display = SDL_GetDisplayForWindow(window);
        SDL_DisplayMode console = SDL_GetDesktopDisplayMode(display);
        PointerBuffer listed = console == null ? null : SDL_GetFullscreenDisplayModes(display);
        if (console == null || listed == null) {
            throw new DisplayException("device.no_modes", String.valueOf(SDL_GetError()));
        }
        try {
            List<VideoMode> offered = IntStream.range(0, listed.limit())
                    .mapToObj(i -> read(SDL_DisplayMode.create(listed.get(i))))
                    .toList();
            VideoMode best = VideoMode.best(offered, read(console).size(), asked);
            int index = offered.indexOf(best);
            if (index < 0
                    || !SDL_SetWindowFullscreenMode(window, SDL_DisplayMode.create(listed.get(index)))
                    || !SDL_SetWindowFullscreen(window, true)) {
                throw new DisplayException("device.mode_refused", String.valueOf(SDL_GetError()));
            }
            LoggerFactory.getLogger(KmsMode.class)
                    .info(
                            "The monitor is set to {}x{} at {} Hz",
                            best.size().width(),
                            best.size().height(),
                            Math.round(best.hertz()));
        } finally {
            SDL_free(listed);
        }
    }

    private static VideoMode read(SDL_DisplayMode mode) {
        return new VideoMode(new Size(mode.w(), mode.h()), mode.refresh_rate());
    }
}
