package tiltbox.core.menu;

import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.util.Map;

/** A QR code. Make it once, and draw it every frame. */
public final class QrCode {
    private final String text;
    private final ByteMatrix modules;

    /** The text may have up to 2,331 bytes; a phone reads about 400 easily from a small monitor. */
    public QrCode(String text) {
        this.text = text;
        try {
            modules = Encoder.encode(text, ErrorCorrectionLevel.M, Map.of(EncodeHintType.CHARACTER_SET, "UTF-8"))
                    .getMatrix();
        } catch (WriterException e) {
            throw new IllegalArgumentException("too long for a QR code: " + text.length() + " letters", e);
        }
    }

    public String text() {
        return text;
    }

    /** Modules a side, without the quiet border. */
    public int side() {
        return modules.getWidth();
    }

    public boolean dark(int column, int row) {
        return modules.get(column, row) == 1;
    }
}
