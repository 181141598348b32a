package tiltbox.ui.display;

import static org.lwjgl.opengles.GLES30.GL_ALWAYS;
import static org.lwjgl.opengles.GLES30.GL_BACK;
import static org.lwjgl.opengles.GLES30.GL_DECR_WRAP;
import static org.lwjgl.opengles.GLES30.GL_EQUAL;
import static org.lwjgl.opengles.GLES30.GL_FRONT;
import static org.lwjgl.opengles.GLES30.GL_INCR_WRAP;
import static org.lwjgl.opengles.GLES30.GL_KEEP;
import static org.lwjgl.opengles.GLES30.GL_NOTEQUAL;
import static org.lwjgl.opengles.GLES30.GL_STENCIL_TEST;
import static org.lwjgl.opengles.GLES30.GL_ZERO;

/** A batch's part in filling a concave shape. */
enum StencilStep {
    NONE,
    /** Counts how often the outline winds round each pixel, and paints none. */
    MARK,
    OUTSIDE,
    /** Paints each marked pixel once, and wipes its mark. */
    INSIDE;

    void apply() {
        (this == NONE ? Gl.DISABLE : Gl.ENABLE).call(GL_STENCIL_TEST);
        int paints = this == MARK ? 0 : 1;
        Gl.COLOR_MASK.call(paints, paints, paints, paints);
        switch (this) {
            case NONE -> {}
            case MARK -> test(GL_ALWAYS, GL_INCR_WRAP, GL_DECR_WRAP);
            case OUTSIDE -> test(GL_EQUAL, GL_KEEP, GL_KEEP);
            case INSIDE -> test(GL_NOTEQUAL, GL_ZERO, GL_ZERO);
        }
    }

    private static void test(int againstZero, int thenFront, int thenBack) {
        Gl.STENCIL_FUNC.call(againstZero, 0, 0xFF);
        Gl.STENCIL_OP_SEPARATE.call(GL_FRONT, GL_KEEP, GL_KEEP, thenFront);
        Gl.STENCIL_OP_SEPARATE.call(GL_BACK, GL_KEEP, GL_KEEP, thenBack);
    }
}
