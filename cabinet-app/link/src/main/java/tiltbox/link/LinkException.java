package tiltbox.link;

import java.net.ConnectException;
import java.net.UnknownHostException;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import tiltbox.core.league.LinkState;
import tiltbox.hal.text.Explanation;
import tiltbox.hal.text.Text;

/** A call on the league has failed. The message is in an operator's words, and is safe to show and to record. */
public final class LinkException extends Exception {
    private static final long serialVersionUID = 1;

    private final LinkState.Kind kind;
    private final Duration pause;

    LinkException(LinkState.Kind kind, Text message, Duration pause) {
        super(message.toString(), new Explanation(message), false, false);
        this.kind = kind;
        this.pause = pause;
    }

    static LinkException offline(Text message) {
        return new LinkException(LinkState.Kind.OFFLINE, message, Duration.ZERO);
    }

    static LinkException barred(Text message) {
        return new LinkException(LinkState.Kind.BARRED, message, Duration.ZERO);
    }

    /** The client's own messages can quote what the other end sent, so none is passed on. */
    static LinkException of(Throwable failure) {
        Text words = Text.of("link.broken");
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            words = switch (cause) {
                case UnresolvedAddressException _, UnknownHostException _ -> Text.of("link.unknown_host");
                case HttpTimeoutException _, TimeoutException _ -> Text.of("link.timed_out");
                case ConnectException _ -> Text.of("link.unreachable");
                case SSLException _ -> Text.of("link.insecure");
                default -> words;
            };
        }
        return offline(words);
    }

    public LinkState state() {
        return new LinkState(kind, Explanation.in(this));
    }

    /** What the league asked for, or zero. */
    Duration pause() {
        return pause;
    }
}
