package tiltbox.runtime;

import tiltbox.store.Store;
import tiltbox.ui.desktop.DesktopInput;

/** Loads a command's native libraries on another core, which takes about as long as reading its command line. */
public final class NativePreload {
    private NativePreload() {}

    public static void begin(String command) {
        switch (command) {
            case "run" ->
                inBackground(() -> {
                    Store.preload();
                    DesktopInput.preload();
                });
            case "play", "settings", "scores", "audits" -> inBackground(Store::preload);
            default -> {}
        }
    }

    private static void inBackground(Runnable loading) {
        Thread.ofPlatform().name("preload").daemon().start(loading);
    }
}
