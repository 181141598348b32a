package tiltbox.ui.sound;

import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_F32LE;
import static org.lwjgl.sdl.SDLAudio.SDL_DestroyAudioStream;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioDeviceName;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioStreamDevice;
import static org.lwjgl.sdl.SDLAudio.SDL_OpenAudioDeviceStream;
import static org.lwjgl.sdl.SDLAudio.SDL_PutAudioStreamData;
import static org.lwjgl.sdl.SDLAudio.SDL_ResumeAudioStreamDevice;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDL_AudioSpec;
import org.lwjgl.sdl.SDL_AudioStreamCallback;
import tiltbox.hal.system.Urgency;

/**
 * The mix playing on one open device. SDL's thread asks for samples as the device needs them, and they are mixed then, so
 * any period and any rate is served in full and nothing waits in a queue of ours.
 */
final class DevicePlayback implements AutoCloseable {
    private static final int BLOCK = 4 * Mixer.STRETCH;

    private final Mix mixer;
    private final float[] left = new float[BLOCK];
    private final float[] right = new float[BLOCK];
    private final ByteBuffer bytes = BufferUtils.createByteBuffer(2 * BLOCK * Float.BYTES);
    private final FloatBuffer samples = bytes.asFloatBuffer();
    private final AtomicLong taken = new AtomicLong();
    private final SDL_AudioStreamCallback callback;
    private final long stream;

    private DevicePlayback(Mix mixer, int device) {
        this.mixer = mixer;
        callback = SDL_AudioStreamCallback.create((_, asking, wanted, _) -> supply(asking, wanted));
        SDL_AudioSpec stereo = SDL_AudioSpec.create().set(SDL_AUDIO_F32LE, 2, Mixer.RATE);
        stream = SDL_OpenAudioDeviceStream(device, stereo, callback, 0);
    }

    /** Null if the device cannot be opened, with the cause in SDL's error. */
    static @Nullable DevicePlayback on(int device, Mix mixer) {
        DevicePlayback playback = new DevicePlayback(mixer, device);
        if (playback.stream == 0) {
            playback.callback.free();
            return null;
        }
        SDL_ResumeAudioStreamDevice(playback.stream);
        return playback;
    }

    private void supply(long asking, int wantedBytes) {
        if (taken.get() == 0) {
            Urgency.DEVICE.claim();
        }
        for (int given = 0; given < wantedBytes; given += bytes.capacity()) {
            mixer.mix(left, right);
            for (int i = 0; i < BLOCK; i++) {
                samples.put(2 * i, left[i]).put(2 * i + 1, right[i]);
            }
            SDL_PutAudioStreamData(asking, bytes);
            taken.addAndGet(BLOCK);
        }
    }

    long samplesTaken() {
        return taken.get();
    }

    /** By name, since SDL does not tell which device stands behind the default. */
    boolean isOn(int device) {
        String name = SDL_GetAudioDeviceName(device);
        return name != null && name.equals(SDL_GetAudioDeviceName(SDL_GetAudioStreamDevice(stream)));
    }

    @Override
    public void close() {
        SDL_DestroyAudioStream(stream);
        callback.free();
    }
}
