package tiltbox.app.cli;

import tiltbox.app.desktop.Desktop;
import tiltbox.app.store.Store;

/** Loads a command's native libraries on another core, which takes about as long as reading its command line. */
final class Preload {
    private Preload() {}

    static void begin(String command) {
        switch (command) {
            case "run" ->
                inBackground(() -> {
                    Store.preload();
                    Desktop.preload();
                });
            case "play", "settings", "scores", "audits" -> inBackground(Store::preload);
            default -> {}
        }
    }

    private static void inBackground(Runnable loading) {
        Thread.ofPlatform().name("preload").daemon().start(loading);
    }
}
