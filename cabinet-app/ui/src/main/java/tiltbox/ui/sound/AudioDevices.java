package tiltbox.ui.sound;

import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioDeviceName;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioPlaybackDevices;
import static org.lwjgl.sdl.SDLEvents.SDL_AddEventWatch;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_AUDIO_DEVICE_REMOVED;
import static org.lwjgl.sdl.SDLEvents.SDL_RemoveEventWatch;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_AUDIO;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;
import static org.lwjgl.sdl.SDLStdinc.SDL_free;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import org.lwjgl.sdl.SDL_AudioDeviceEvent;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_EventFilter;

/** SDL's audio subsystem and its list of devices. Only for the thread that takes SDL's events. */
final class AudioDevices implements AutoCloseable {
    private final int period;
    private final SDL_EventFilter watch;
    private Set<String> beforeLoss = Set.of();
    private final Set<String> departed = new HashSet<>();
    private boolean started;

    AudioDevices(int period, IntConsumer removed) {
        this.period = period;
        watch = SDL_EventFilter.create((_, event) -> {
            if (SDL_Event.ntype(event) == SDL_EVENT_AUDIO_DEVICE_REMOVED) {
                removed.accept(SDL_AudioDeviceEvent.nwhich(event));
            }
            return true;
        });
    }

    /** False if there is no sound system, with the cause in SDL's error. */
    boolean start() {
        if (!started) {
            SDL_SetHint(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, Integer.toString(period));
            started = SDL_InitSubSystem(SDL_INIT_AUDIO) && SDL_AddEventWatch(watch, 0);
        }
        return started;
    }

    /** Notes the cards that are there while sound plays. */
    void playing() {
        beforeLoss = Set.copyOf(listed().values());
        departed.clear();
    }

    /** Once a default device has died, SDL only pretends to open it, until the subsystem is started afresh. */
    void restart() {
        stop();
        start();
        departed.addAll(beforeLoss);
        departed.removeAll(listed().values());
    }

    /**
     * The default, and then the card that left with the sound, which ALSA may have given another number or id. Never any
     * other card: it would play to nobody, and hide the fault.
     */
    List<Integer> worthTrying() {
        List<Integer> devices = new ArrayList<>(List.of(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK));
        listed().forEach((device, name) -> {
            if (departed.contains(name)) {
                devices.add(device);
            }
        });
        return devices;
    }

    /** ALSA's default is listed even where there is no card at all. */
    boolean anyCard() {
        return listed().size() > 1;
    }

    private Map<Integer, String> listed() {
        Map<Integer, String> names = new LinkedHashMap<>();
        IntBuffer devices = started ? SDL_GetAudioPlaybackDevices() : null;
        if (devices != null) {
            for (int i = 0; i < devices.limit(); i++) {
                names.put(devices.get(i), String.valueOf(SDL_GetAudioDeviceName(devices.get(i))));
            }
            SDL_free(devices);
        }
        return names;
    }

    private void stop() {
        if (started) {
            started = false;
            SDL_RemoveEventWatch(watch, 0);
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    @Override
    public void close() {
        stop();
        watch.free();
    }
}
