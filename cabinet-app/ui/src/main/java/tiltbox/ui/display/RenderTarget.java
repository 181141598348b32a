package tiltbox.ui.display;

import static org.lwjgl.opengles.GLES30.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengles.GLES30.GL_DEPTH;
import static org.lwjgl.opengles.GLES30.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengles.GLES30.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengles.GLES30.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengles.GLES30.GL_FRAMEBUFFER;
import static org.lwjgl.opengles.GLES30.GL_RENDERBUFFER;
import static org.lwjgl.opengles.GLES30.GL_STENCIL;
import static org.lwjgl.opengles.GLES30.GL_STENCIL_ATTACHMENT;
import static org.lwjgl.opengles.GLES30.GL_TEXTURE_2D;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** Pixels to draw into: the window's, or a texture's. */
record RenderTarget(int framebuffer, int stencil, Texture picture) {
    static RenderTarget window(int width, int height) {
        return new RenderTarget(0, 0, new Texture(0, width, height));
    }

    static RenderTarget of(Texture picture) {
        // Nothing uses depth, but not every driver has a stencil buffer without it.
        int stencil = Gl.GEN_RENDERBUFFERS.generate();
        Gl.BIND_RENDERBUFFER.call(GL_RENDERBUFFER, stencil);
        Gl.RENDERBUFFER_STORAGE.call(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, picture.width(), picture.height());

        int framebuffer = Gl.GEN_FRAMEBUFFERS.generate();
        Gl.BIND_FRAMEBUFFER.call(GL_FRAMEBUFFER, framebuffer);
        Gl.FRAMEBUFFER_TEXTURE_2D.call(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture.name(), 0);
        Gl.FRAMEBUFFER_RENDERBUFFER.call(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, stencil);
        return new RenderTarget(framebuffer, stencil, picture);
    }

    int width() {
        return picture.width();
    }

    int height() {
        return picture.height();
    }

    void bind() {
        Gl.BIND_FRAMEBUFFER.call(GL_FRAMEBUFFER, framebuffer);
        Gl.VIEWPORT.call(0, 0, width(), height());
    }

    /**
     * Ends the drawing of a bound target. A tiled GPU such as the Pi's writes depth and stencil out to memory, 8.3 MB at
     * 1080p, unless it is told before the work is submitted that they are not wanted. Mesa heeds that only for both at once.
     */
    void discardStencil() {
        if (Gl.ES) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                long both = stack.nmalloc(Integer.BYTES, 2 * Integer.BYTES);
                memPutInt(both, framebuffer == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT);
                memPutInt(both + Integer.BYTES, framebuffer == 0 ? GL_STENCIL : GL_STENCIL_ATTACHMENT);
                JNI.callPV(GL_FRAMEBUFFER, 2, both, Gl.INVALIDATE_FRAMEBUFFER.address());
            }
        }
    }

    /** Frees all but the picture. */
    void finish() {
        Gl.DELETE_FRAMEBUFFERS.delete(framebuffer);
        Gl.DELETE_RENDERBUFFERS.delete(stencil);
    }

    void delete() {
        finish();
        picture.delete();
    }
}
