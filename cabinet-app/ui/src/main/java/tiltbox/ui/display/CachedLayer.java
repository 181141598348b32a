package tiltbox.ui.display;

/**
 * A picture that is painted once into a texture and then costs one quad a frame. It is painted again for each size in
 * pixels and each language that is asked for, and three are kept.
 *
 * @param name which texture this is; layers with one name must paint the same picture
 * @param opaque whether the painter covers every pixel, which saves blending it
 */
public record CachedLayer(String name, boolean opaque, Painter painter) {}
