package tiltbox.ui.display;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The textures that layers have been painted into. A layer may have several, as a game has in play, demo and preview. */
final class LayerCache {
    /** Beyond this the oldest goes, as it must while a window is being resized. */
    private static final int MOST_SIZES = 3;

    private final Map<String, List<Texture>> kept = new HashMap<>();

    @Nullable
    Texture find(CachedLayer layer, int width, int height) {
        List<Texture> sizes = kept.getOrDefault(layer.name(), List.of());
        for (int i = 0; i < sizes.size(); i++) {
            if (sizes.get(i).measures(width, height)) {
                return sizes.get(i);
            }
        }
        return null;
    }

    Texture add(CachedLayer layer, int width, int height) {
        List<Texture> sizes = kept.computeIfAbsent(layer.name(), _ -> new ArrayList<>());
        if (sizes.size() == MOST_SIZES) {
            sizes.removeFirst().delete();
        }
        sizes.add(Texture.colour(width, height));
        return sizes.getLast();
    }
}
