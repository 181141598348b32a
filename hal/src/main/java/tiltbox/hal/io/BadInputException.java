package tiltbox.hal.io;

import tiltbox.hal.text.Explanation;

/** Something that a person typed or saved cannot be used. The message names the place and the cause. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    /** For one that the cabinet's screen may show. */
    public BadInputException(Explanation explanation) {
        super(explanation);
    }

    /** The same complaint, with the place put before it. */
    public BadInputException at(String place) {
        return new BadInputException(place + ": " + getMessage());
    }
}
