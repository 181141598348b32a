package tiltbox.app.display;

import static org.lwjgl.opengles.GLES30.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengles.GLES30.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengles.GLES30.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengles.GLES30.GL_FRAMEBUFFER;
import static org.lwjgl.opengles.GLES30.GL_RENDERBUFFER;
import static org.lwjgl.opengles.GLES30.GL_TEXTURE_2D;

/** Pixels to draw into: the window's, or a texture's. */
record Target(int framebuffer, int stencil, Texture picture) {
    static Target window(int width, int height) {
        return new Target(0, 0, new Texture(0, width, height));
    }

    static Target of(Texture picture) {
        // Nothing uses depth, but not every driver has a stencil buffer without it.
        int stencil = Gl.GEN_RENDERBUFFERS.generate();
        Gl.BIND_RENDERBUFFER.call(GL_RENDERBUFFER, stencil);
        Gl.RENDERBUFFER_STORAGE.call(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, picture.width(), picture.height());

        int framebuffer = Gl.GEN_FRAMEBUFFERS.generate();
        Gl.BIND_FRAMEBUFFER.call(GL_FRAMEBUFFER, framebuffer);
        Gl.FRAMEBUFFER_TEXTURE_2D.call(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture.name(), 0);
        Gl.FRAMEBUFFER_RENDERBUFFER.call(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, stencil);
        return new Target(framebuffer, stencil, picture);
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
