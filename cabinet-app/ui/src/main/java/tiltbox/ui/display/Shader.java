package tiltbox.ui.display;

/**
 * What a triangle's pixels are. Each sort has a shader that does nothing else, because fill rate is what a Pi lacks: one
 * shader for everything costs ten times as much a pixel. Colours are premultiplied by their opacity.
 */
enum Shader {
    /** Flat and opaque, so it is spared the blending. */
    SOLID(1, 0, 0, "pixel = tint;"),
    FLAT(3, 0, 0, "pixel = tint;"),
    /**
     * Fades from its middle to nothing where its first two numbers reach the unit circle, and in the last pixel before
     * either of the edges from which the other two are measured.
     */
    SMOOTH(9, 0, 0, """
            float k = max(0.0, 1.0 - dot(at.xy, at.xy));
            pixel = tint * (k * k * k * min(1.0, min(at.z, at.w)));"""),
    /** The same, unless the fourth number is below zero. Then it is coloured by a distance: see {@link Gradient}. */
    SHADED(14, 0, 0, """
            float far = dot(at.xy, at.xy);
            float k = max(0.0, 1.0 - far);
            pixel = at.w < -0.5
                    ? mix(tint, farTint, clamp(sqrt(far) + at.w + 1.0, 0.0, 1.0)) * min(1.0, at.z)
                    : tint * (k * k * k * min(1.0, min(at.z, at.w)));"""),
    /** The image holds the distance from a letter's edge, which is sharpened by the third number. */
    LETTER(0, 1, 1, "pixel = tint * smoothstep(0.0, 1.0, 0.5 + (texture(image, at.xy).r - 0.502) * at.z);"),
    OPAQUE_PICTURE(0, 1, 4, "pixel = texture(image, at.xy);"),
    PICTURE(0, 1, 4, "pixel = texture(image, at.xy);"),
    /** The third number is how much of it is left, and the tint is its veil. */
    FADED_PICTURE(0, 1, 4, "vec4 seen = texture(image, at.xy); pixel = at.z * seen + seen.a * tint;"),
    /** The same for one that covers all that is under it. */
    VEILED_PICTURE(0, 1, 4, "pixel = at.z * texture(image, at.xy) + tint;"),
    /** The mean of the image under each pixel: four filtered reads cover sixteen of its own. */
    MEAN(0, 4, 64, """
            vec2 d = 0.25 * vec2(dFdx(at.x), dFdy(at.y));
            vec2 e = vec2(d.x, -d.y);
            pixel = 0.25 * (texture(image, at.xy + d) + texture(image, at.xy - d)
                    + texture(image, at.xy + e) + texture(image, at.xy - e));""");

    private static final String VERTEX = """
            layout(location = 0) in vec2 position;
            layout(location = 1) in vec4 place;
            layout(location = 2) in vec4 colour;
            layout(location = 3) in vec4 farColour;
            out vec4 at;
            out vec4 tint;
            out vec4 farTint;
            void main() { at = place; tint = colour; farTint = farColour; gl_Position = vec4(position, 0.0, 1.0); }
            """;

    /** What a pixel costs, among the first four. Each of those can also draw the triangles of a cheaper one. */
    final int cost;
    /** For each pixel: the reads of a texture, and the bytes of it that they fetch when it is shown at its own size. */
    final int reads;

    final int bytesRead;
    private final String body;

    Shader(int cost, int reads, int bytesRead, String body) {
        this.cost = cost;
        this.reads = reads;
        this.bytesRead = bytesRead;
        this.body = body;
    }

    /** The cheapest that can draw the triangles of both, if {@link #mixesWith} says that there is one. */
    Shader or(Shader other) {
        return cost >= other.cost ? this : other;
    }

    boolean mixesWith(Shader other) {
        return this == other || (cost > 0 && other.cost > 0);
    }

    boolean blends() {
        return this != SOLID && this != OPAQUE_PICTURE && this != VEILED_PICTURE && this != MEAN;
    }

    /** At its default precision, a sampler loses Mesa's software rasteriser a path that is four times as quick. */
    int compile() {
        return Gl.program(VERTEX, """
                in vec4 at;
                in vec4 tint;
                in vec4 farTint;
                uniform highp sampler2D image;
                out vec4 pixel;
                void main() {""" + body + "}");
    }
}
