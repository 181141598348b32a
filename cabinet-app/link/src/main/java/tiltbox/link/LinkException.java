package tiltbox.link;

import java.net.ConnectException;
import java.net.UnknownHostException;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import tiltbox.core.league.LinkState;

/** A call on the league has failed. The message is in an operator's words, and is safe to show and to record. */
public final class LinkException extends Exception {
    private static final long serialVersionUID = 1;

    private final LinkState.Kind kind;
    private final Duration pause;

    LinkException(LinkState.Kind kind, String message, Duration pause) {
        super(message, null, false, false);
        this.kind = kind;
        this.pause = pause;
    }

    static LinkException offline(String message) {
        return new LinkException(LinkState.Kind.OFFLINE, message, Duration.ZERO);
    }

    static LinkException barred(String message) {
        return new LinkException(LinkState.Kind.BARRED, message, Duration.ZERO);
    }

    /** The client's own messages can quote what the other end sent, so none is passed on. */
    static LinkException of(Throwable failure) {
        String words = "the connection broke, or the answer was not a league's";
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            words = switch (cause) {
                case UnresolvedAddressException _, UnknownHostException _ -> "the league's name cannot be looked up";
                case HttpTimeoutException _, TimeoutException _ -> "the league does not answer in time";
                case ConnectException _ -> "the league cannot be reached";
                case SSLException _ -> "no secure connection; check the league's certificate and this cabinet's date";
                default -> words;
            };
        }
        return offline(words);
    }

    public LinkState state() {
        return new LinkState(kind, String.valueOf(getMessage()));
    }

    /** What the league asked for, or zero. */
    Duration pause() {
        return pause;
    }
}
