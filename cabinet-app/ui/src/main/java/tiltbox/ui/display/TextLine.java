package tiltbox.ui.display;

/** A line of text with figures in it, built each frame without allocating. */
public final class TextLine implements CharSequence {
    private final StringBuilder text = new StringBuilder(128);

    public TextLine clear() {
        text.setLength(0);
        return this;
    }

    public TextLine add(CharSequence words) {
        text.append(words);
        return this;
    }

    TextLine add(String words, int from, int to) {
        text.append(words, from, to);
        return this;
    }

    public TextLine add(char letter) {
        text.append(letter);
        return this;
    }

    public TextLine add(long number) {
        text.append(number);
        return this;
    }

    /** A number with commas between its thousands. */
    public TextLine grouped(long number) {
        int firstDigit = text.length() + (number < 0 ? 1 : 0);
        text.append(number);
        for (int at = text.length() - 3; at > firstDigit; at -= 3) {
            text.insert(at, ',');
        }
        return this;
    }

    /** A number rounded to one or more decimal places. */
    public TextLine decimal(double number, int places) {
        long unit = Math.powExact(10L, places);
        long scaled = Math.round(Math.abs(number) * unit);
        if (number < 0 && scaled != 0) {
            text.append('-');
        }
        text.append(scaled / unit);
        // The leading 1 keeps the fraction's zeros, and then makes room for the point.
        int point = text.length();
        text.append(unit + scaled % unit).setCharAt(point, '.');
        return this;
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public char charAt(int index) {
        return text.charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.subSequence(start, end);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
